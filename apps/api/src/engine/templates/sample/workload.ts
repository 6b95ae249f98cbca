// Aligning long running text takes seconds, and gives nothing. These keep a manual nearly as quick as a shop.

import { findMainContent } from '../../content/index.ts';
import { without } from '../../extraction/training/abridged.ts';
import type { Page, Span } from '../../Page.ts';
import { datesIn, tokenClass } from '../../extraction/encoding/tokenClass.ts';
import { ROOT, type Document } from '../../html/index.ts';
import { share, sum } from '../../statistics.ts';
import type { SamplePage } from './SamplePage.ts';

/** A block with more characters than this outside its links is a paragraph. */
const PARAGRAPH_LENGTH = 100;
/** Running text has so many paragraphs that follow another. The summaries in a list stand between titles. */
const MIN_RUNNING = 8;
/** A forum's posts run on too, but a page of them has at least so many dates. */
const MIN_DATED = 5;
/** A paragraph of running text costs as much as so many nodes. */
const PARAGRAPH_NODES = 200;
/** A group's sample has about so many nodes, in at least so many pages. */
const MAX_NODES = 30_000;
const MIN_PAGES = 4;
/** So many nodes at each end of a long text are aligned. */
const KEPT_NODES = 300;

/** Whether most of the pages are chapters or articles, whose sections repeat but are no list. */
export function areRunningText(pages: SamplePage[]): boolean {
  return (
    share(
      pages,
      ({ paragraphs, index }) => paragraphs >= MIN_RUNNING && datesAndPricesIn(index.document) < MIN_DATED,
    ) >= 0.5
  );
}

/** A page without the middle of its main content, if that is long. Whatever a template labels stands before or after it. */
export function withShortContent(page: SamplePage): Page {
  const { document } = page.index;
  const content = findMainContent(document);
  const [from, to] = [(content.at(0) ?? 0) + KEPT_NODES, (content.at(-1) ?? 0) - KEPT_NODES];
  const cuts: Span[] = [];
  for (let node = from; node < to; node++) {
    if (!document.isBlock(node) || document.after(node) > to) continue;
    cuts.push({ start: document.start(node), end: document.end(node) });
    node = document.after(node) - 1;
  }
  return without(page, cuts);
}

/** As many of the pages as a rule is learned on in about a second. The heaviest are left out first. */
export function affordable(pages: SamplePage[]): SamplePage[] {
  const weightOf = ({ index, paragraphs }: SamplePage): number =>
    index.document.size + PARAGRAPH_NODES * paragraphs;
  const kept = pages.toSorted((a, b) => weightOf(a) - weightOf(b));
  while (kept.length > MIN_PAGES && sum(kept.map(weightOf)) > MAX_NODES) kept.pop();
  return pages.filter((page) => kept.includes(page));
}

/** How many of a page's paragraphs follow another. A listing counts as one. */
export function runningParagraphsIn(document: Document): number {
  const blocks = new Int32Array(document.size);
  const lengths = new Map<number, number>();
  const isInLink = new Uint8Array(document.size);
  for (let node = ROOT + 1; node < document.size; node++) {
    const parent = document.parent(node);
    const block = blocks[parent];
    if (document.isText(node)) {
      lengths.set(block, (lengths.get(block) ?? 0) + (isInLink[parent] ? 0 : document.text(node).length));
    } else {
      blocks[node] = document.isBlock(node) ? node : block;
      isInLink[node] = isInLink[parent] || Number(document.name(node) === 'a');
    }
  }
  const areLong = [...lengths].map(
    ([block, length]) => length > PARAGRAPH_LENGTH || document.name(block) === 'pre',
  );
  return areLong.filter((isLong, index) => isLong && areLong[index - 1]).length;
}

function datesAndPricesIn(document: Document): number {
  let count = 0;
  for (let node = ROOT + 1; node < document.size; node++) {
    const text = document.isText(node) ? document.text(node) : '';
    if (text.length <= PARAGRAPH_LENGTH && (datesIn(text).length > 0 || tokenClass(text) === 'money'))
      count++;
  }
  return count;
}
