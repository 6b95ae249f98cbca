import { isThing, literalsAt } from '../declared/index.ts';
import { best } from '../statistics.ts';
import type { Answer } from './Answer.ts';
import { spelling } from './page/spelling.ts';
import type { Spot } from './page/PageView.ts';
import type { Subject } from './page/Subject.ts';
import { plainOf } from './roles/claimsAt.ts';
import { spotsOfText, standsApart, valueAfter } from './roles/spots.ts';

/** The text that a page shows after a label, or else declares under that name. */
export function labelledAnswer(subject: Subject, label: string): Answer | undefined {
  const values = spotsOfText(subject.page, label, subject.page.lines)
    .filter(
      (spot) => standsApart(spot.line, spot) && !subject.isAside(spot.node) && !subject.isInCard(spot.node),
    )
    .flatMap((spot) => cellBelow(subject, spot) ?? valueAfter(subject.page, spot.line, spot.end) ?? []);
  // What stands above the title is the site's header.
  const shown =
    values.find((spot) => subject.linesTo(spot) >= 0) ?? best(values, (spot) => subject.linesTo(spot));
  return shown ? { value: shown.text, text: shown.text, shown, chance: 1 } : declaredAnswer(subject, label);
}

/** In a row of headers, a label's value is below it and not beside it. */
function cellBelow({ page }: Subject, label: Spot): Spot | undefined {
  const { document } = page;
  const header = page.closest(label.node, (node) => document.name(node) === 'th');
  if (header === undefined) return undefined;
  const row = document.parent(header);
  const headers = document.children(row);
  if (headers.some((cell) => document.name(cell) !== 'th')) return undefined;
  const table = page.closest(row, (node) => document.name(node) === 'table');
  const next = document.elements('tr', table).find((other) => other > row);
  const cell = next === undefined ? undefined : document.children(next).at(headers.indexOf(header));
  return cell === undefined ? undefined : page.spotOf(cell);
}

function declaredAnswer(subject: Subject, label: string): Answer | undefined {
  const wanted = spelling(label);
  const [literal] = [...subject.things(), ...subject.scripts].flatMap((thing) => [
    ...thing
      .get('additionalProperty')
      .filter(isThing)
      .filter((property) => literalsAt(property, 'name').some(({ text }) => spelling(text) === wanted))
      .flatMap((property) => literalsAt(property, 'value')),
    ...literalsAt(thing, wanted),
  ]);
  return (
    literal && { value: plainOf(literal.text), text: plainOf(literal.text), declared: literal, chance: 1 }
  );
}
