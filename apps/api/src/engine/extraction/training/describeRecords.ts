import { cached, groupBy } from '../../collections.ts';
import { commonest, share, spread } from '../../statistics.ts';
import type { ClueKind } from '../locating/clueKinds.ts';
import { describe } from '../locating/describe.ts';
import { openingLabel } from '../locating/labels.ts';
import { Scope } from '../locating/Scope.ts';
import { extentOf, unitStarts } from '../mining/delimit.ts';
import { PageTraits, skeletonOf } from '../mining/PageTraits.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { commonAncestor, nodesIn, rangeOf } from '../page/NodeRange.ts';
import type { Cut } from '../locating/Cut.ts';
import type { Extent } from '../mining/delimit.ts';
import type { RecordFinder, WholePage } from '../rules/Place.ts';
import { recordsOn } from '../rules/recordsOn.ts';

/** What surrounds the records of a list is other records, so their wording says nothing of them. */
const LIST_CLUES: ClueKind[] = [
  'mark',
  'tag',
  'path',
  'container',
  'attribute',
  'previous',
  'next',
  'children',
];
const SAMPLE = 24;
const MAX_LANDMARKS = 30;

/** Learns to find these records again, and their like on other pages. */
export function describeRecords(records: Excerpt[], extent: Extent): RecordFinder {
  const finder = finderOf(records, extent);
  if (extent.siblings === 1 || extent.units > 1) return finder;
  // Where the later siblings of a record cannot be told from its first, they are counted instead.
  const [{ page }] = records;
  const own = records.filter((record) => record.page === page);
  const units =
    commonest(
      own.map(({ range }) => unitStarts(page, range).length),
      1,
    ) ?? 1;
  if (units === 1 || own.length === 1) return finder;
  return shareFound(own, finder) > 0.5 ? finder : finderOf(records, { ...extent, units });
}

/** The share of a page's records that a finder gives again, just as they are. */
export function shareFound(records: Excerpt[], finder: RecordFinder): number {
  const ends = new Map(recordsOn(records[0].page, finder).map(({ range }) => [range.from, range.to]));
  return share(records, ({ range }) => ends.get(range.from) === range.to);
}

function finderOf(records: Excerpt[], extent: Extent): RecordFinder {
  const skeleton = skeletonOf(
    spread(records, SAMPLE).map(({ page, range }) => PageTraits.of(page).traitsIn(range)),
  );
  const lessons = groupBy(records, ({ page }) => page).map((own) => {
    const [{ page }] = own;
    const nodes = own.flatMap(({ range }) => (extent.units > 1 ? unitStarts(page, range) : [range.from]));
    const starts = new Set(nodes);
    const verdicts = new Map<number, boolean>();
    const misfits = (node: number): boolean =>
      !starts.has(node) && !PageTraits.of(page).fits(rangeOf(page.document, node), skeleton);
    const isAlone = extent.siblings === 1 && extent.units === 1;
    return {
      scope: new Scope(page),
      nodes,
      ignores: (node: number) => isAlone && cached(verdicts, node, () => misfits(node)),
    };
  });
  const many = lessons.some(({ nodes }) => nodes.length > 1);
  return {
    kind: 'nodes',
    locator: describe(lessons, many, many ? listClues(records) : undefined),
    extent,
    skeleton,
    excluded: [],
    cuts: [],
  };
}

/** Among labelled rows, only its label tells the one that opens a record. */
function listClues(records: Excerpt[]): ClueKind[] {
  const labels = spread(records, SAMPLE).map(({ page, range }) => openingLabel(page, range));
  return commonest(labels, 1) ? [...LIST_CLUES, 'opening'] : LIST_CLUES;
}

/** Learns to know a template whose pages are records, from the values on each training page. */
export function describeWholePage(values: Excerpt[]): WholePage {
  const visible = values.filter(({ source }) => source !== 'markup');
  // A price is read in another sight of its page than the other values.
  const [first = [], ...others] = groupBy(visible, ({ page }) => page.page).map((own) => {
    const [{ page }] = own;
    // Only from the first value to the last, since the site's header and footer are on its other pages too.
    const from = own.reduce((least, { range }) => Math.min(least, range.from), Infinity);
    const to = own.reduce((most, { range }) => Math.max(most, range.to), 0);
    const around = commonAncestor(page.document, from, to - 1);
    const nodes = nodesIn({ from: around, to }, (node) => page.document.after(node) > from);
    return [...new Set(nodes.flatMap((node) => page.marks(node)))];
  });
  const sets = others.map((marks) => new Set(marks));
  return {
    kind: 'page',
    landmarks: spread(
      first.filter((mark) => sets.every((marks) => marks.has(mark))),
      MAX_LANDMARKS,
    ),
  };
}

/** Learns to find the text whose parts are the records. */
export function describeTextRecords(whole: Excerpt, cuts: Cut[]): RecordFinder {
  return { ...describeRecords([whole], extentOf(whole.page, whole.range)), cuts };
}
