// A rule is made from a sample of a list's records. Mining all of a very long list would add only time and memory.

import { cached, inBatches } from '../../collections.ts';
import { ROOT, type Document } from '../../html/index.ts';
import type { Page, Span } from '../../Page.ts';
import { spread } from '../../statistics.ts';
import type { NodeRange } from '../page/NodeRange.ts';
import { PageIndex } from '../page/PageIndex.ts';

/** An element with more children than this is abridged. */
const MAX_CHILDREN = 6000;
/** Children are kept or left out in runs. This many divide evenly into records of up to six siblings. */
const RUN_LENGTH = 60;
const EVEN_RUNS = 20;
/** A place in the items that has had so many wordings is known to vary. */
const MAX_WORDINGS = 6;

/**
 * A page without most of the items of its very long lists, or the page itself if it has none. An even sample stays, and so
 * do the items that are built or worded unlike any before them, and those in the `wanted` ranges.
 */
export function abridged(page: PageIndex, wanted: () => NodeRange[] = () => []): PageIndex {
  const { document } = page;
  const cuts: Span[] = [];
  for (let node = ROOT; node < document.size; node++) {
    if (document.after(node) - node <= MAX_CHILDREN) {
      node = document.after(node) - 1;
      continue;
    }
    const items = document.children(node).filter((child) => !document.isText(child));
    if (items.length <= MAX_CHILDREN) continue;
    for (const { from, to } of spareRuns(document, items, wanted()))
      cuts.push({ start: document.start(from), end: document.start(to) });
    node = document.after(node) - 1;
  }
  return cuts.length === 0 ? page : new PageIndex(without(page.page, cuts));
}

/** A page without some parts of its source, which are in order. */
export function without(page: Page, cuts: Span[]): Page {
  const starts = [0, ...cuts.map(({ end }) => end)];
  return {
    ...page,
    html: starts.map((start, index) => page.html.slice(start, cuts.at(index)?.start)).join(''),
  };
}

/** The last run always stays, so each of the others ends where an item begins. */
function spareRuns(document: Document, items: number[], wanted: NodeRange[]): NodeRange[] {
  const batches = inBatches(items, RUN_LENGTH);
  const even = new Set(spread(batches, EVEN_RUNS));
  const seen = new Set<string>();
  const wordings = new Map<number, Set<string>[]>();
  return batches.flatMap((batch, index) => {
    const run = { from: batch[0], to: batches[index + 1]?.[0] ?? document.size };
    const before = seen.size;
    for (const item of batch) addTraits(document, item, seen);
    const reworded = batch.filter((item) => addWordings(document, item, wordings));
    const isWanted = wanted.some(({ from, to }) => from < run.to && to > run.from);
    return even.has(batch) || seen.size > before || reworded.length > 0 || isWanted ? [] : run;
  });
}

/** Whether an item has a new text or tag where those of its size have had few, as a rare status is. */
function addWordings(document: Document, item: number, wordings: Map<number, Set<string>[]>): boolean {
  const pieces = document.source.slice(document.start(item), document.end(item)).split(/[<>]/);
  const places = cached(wordings, pieces.length, () => pieces.map(() => new Set<string>()));
  const fresh = [...places.keys()].filter(
    (at) => places[at].size < MAX_WORDINGS && !places[at].has(pieces[at]),
  );
  for (const at of fresh) places[at].add(pieces[at]);
  return fresh.length > 0;
}

/** Its number of nodes, and its elements' names and classes. Digits are left out, since a class may hold an item's id. */
function addTraits(document: Document, item: number, traits: Set<string>): void {
  traits.add(String(document.after(item) - item));
  for (let node = item; node < document.after(item); node++) {
    if (document.isText(node)) continue;
    traits.add(document.name(node));
    for (const name of document.classes(node)) traits.add(name.replace(/\d+/g, ''));
  }
}
