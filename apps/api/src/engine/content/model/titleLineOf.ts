import { titleOf, type Document } from '../../html/index.ts';
import { sum } from '../../statistics.ts';
import { levelOf, proseOf, textOf, type Line } from '../linesOf.ts';
import { openGraphOf } from './openGraphOf.ts';

/** What speaks for a line as the title. It is `late` as far as the page's prose comes before it, and `midText` if it follows a paragraph in the same element. */
const POINTS = {
  topHeading: 0.6,
  heading: 0.1,
  noHeading: -0.1,
  declared: 0.8,
  linked: -0.35,
  late: -0.4,
  midText: -0.4,
};
const MIN_POINTS = 0.4;
const MAX_LENGTH = 300;

/** The index of the line that heads the page, or -1: a high heading that is like a title that the page declares. */
export function titleLineOf(document: Document, lines: readonly Line[]): number {
  const declared = [titleOf(document), openGraphOf(document, 'title')].flatMap((title) =>
    title ? [triplesOf(title.slice(0, MAX_LENGTH))] : [],
  );
  const shortest = Math.min(...declared.map(({ size }) => size));
  const prose = sum(lines.map(proseOf)) || 1;
  let [title, best, proseBefore] = [-1, MIN_POINTS, 0];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const level = levelOf(document, line);
    const rank = level === 1 ? POINTS.topHeading : level > 1 ? POINTS.heading : POINTS.noHeading;
    const isMidText =
      at > 0 &&
      level > 1 &&
      proseOf(lines[at - 1]) > 0 &&
      document.parent(lines[at - 1].holder) === document.parent(line.holder);
    const points =
      rank +
      (POINTS.linked * line.linked) / line.length +
      (POINTS.late * proseBefore) / prose +
      (isMidText ? POINTS.midText : 0);
    proseBefore += proseOf(line);
    const mostLikeness = Math.min(1, (2 * line.length) / (line.length + shortest));
    if (line.length > MAX_LENGTH || points + POINTS.declared * mostLikeness <= best) continue;
    const triples = triplesOf(textOf(document, line));
    const total = points + POINTS.declared * Math.max(0, ...declared.map((one) => likeness(one, triples)));
    if (total > best) [title, best] = [at, total];
  }
  return title;
}

/** The runs of three letters or digits in a text, which suit scripts with and without spaces. */
function triplesOf(text: string): Set<string> {
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
  const triples = new Set([letters.slice(0, 3)]);
  for (let at = 1; at + 3 <= letters.length; at++) triples.add(letters.slice(at, at + 3));
  return triples;
}

/** Dice's coefficient. */
function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const triple of b) if (a.has(triple)) shared++;
  return (2 * shared) / (a.size + b.size);
}
