import { ROOT, type Document } from '../html/index.ts';
import { sum } from '../statistics.ts';
import type { ContentOptions } from './findMainContent.ts';
import { textOf } from './linesOf.ts';
import { Body } from './model/Body.ts';
import { chooseBody, chooseLines } from './model/choose.ts';
import { FITTED_MODEL } from './model/fittedModel.ts';
import { MARK } from './model/marksReader.ts';
import { nodesOf } from './model/nodesOf.ts';
import { Survey } from './model/Survey.ts';
import { withWholeLists } from './model/withWholeLists.ts';

/**
 * A page's main content for someone who takes it away, to whom a lost line is worse than a stray one. From its first line
 * to its last, only controls and tools are left out, and it is never the lesser part of the page's `<main>`.
 * `title` is the line that was left out as the title.
 */
export function findWholeContent(
  document: Document,
  { frame = [] }: ContentOptions = {},
): { title: string | undefined; nodes: number[] } {
  const survey = new Survey(document, frame);
  const chosen = chooseBody(survey, FITTED_MODEL);
  const main = mainAround(chosen);
  let body = 2 * survey.text(chosen.box) < survey.text(main.box) ? main : chosen;
  let lines = fromFirstToLast(body);
  // The model passes over forms and long lists of labels, but on some pages they are all there is.
  const all = main.candidates().filter((at) => !(main.marksOf(at) & MARK.tool));
  const lengthOf = (own: number[]): number => sum(own.map((at) => survey.lines[at].length));
  if (2 * lengthOf(lines) < lengthOf(all.filter((at) => !(main.marksOf(at) & MARK.card))))
    [body, lines] = [main, all];
  return {
    title: survey.title < 0 ? undefined : textOf(document, survey.lines[survey.title]),
    nodes: nodesOf(body, lines),
  };
}

function fromFirstToLast(body: Body): number[] {
  const chosen = withWholeLists(body, chooseLines(body, FITTED_MODEL));
  const kept = new Set(chosen);
  const isBetween = (at: number): boolean => at > chosen[0] && at < chosen[chosen.length - 1];
  return body.candidates().filter((at) => kept.has(at) || (isBetween(at) && !(body.marksOf(at) & MARK.tool)));
}

/** The `<main>` that a body lies in, or else the body itself. */
function mainAround(body: Body): Body {
  const { survey, box } = body;
  const { document } = survey;
  for (let node = box.node; node > ROOT; node = document.parent(node)) {
    if (document.name(node) === 'main' || document.attribute(node, 'role') === 'main')
      return node === box.node ? body : new Body(survey, survey.boxOf(node));
  }
  return body;
}
