import { cached, groupBy } from '../../collections.ts';
import { ROOT } from '../../html/index.ts';
import { nodesIn, rangeOf } from './NodeRange.ts';
import type { PageIndex } from './PageIndex.ts';

/** A word is a match if it is stressed after so many different words. A template would put it after one. */
const MIN_SETTINGS = 2;

const known = new WeakMap<PageIndex, Set<number>>();

/** Whether an element stresses a word that a search matched. It is part of the text around it, and never a field. */
export function isHighlight(page: PageIndex, node: number): boolean {
  return isEmphasis(page, node) && cached(known, page, () => highlightsOf(page)).has(node);
}

function highlightsOf(page: PageIndex): Set<number> {
  const { document } = page;
  const isBare = (other: number, node: number): boolean =>
    other < document.size && document.isText(other) && document.parent(other) === document.parent(node);
  const emphases = nodesIn(
    rangeOf(document, ROOT),
    (node) => isEmphasis(page, node) && (isBare(node - 1, node) || isBare(node + 2, node)),
  );
  const wordBefore = (node: number): string[] =>
    (isBare(node - 1, node) && /\p{L}+$/u.exec(page.text(node - 1).slice(-20))) || [];
  const matches = groupBy(emphases, (node) => page.text(node).toLowerCase()).filter(
    (alike) =>
      /^\p{L}.*[^:：]$/u.test(page.text(alike[0])) && new Set(alike.flatMap(wordBefore)).size >= MIN_SETTINGS,
  );
  return new Set(matches.flat());
}

function isEmphasis({ document }: PageIndex, node: number): boolean {
  return document.after(node) === node + 2 && /^(b|strong|em|mark|font|span)$/.test(document.name(node));
}
