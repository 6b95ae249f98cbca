import type { ClueKind } from '../locating/clueKinds.ts';
import { describe } from '../locating/describe.ts';
import { Scope } from '../locating/Scope.ts';
import { extentOf } from '../mining/delimit.ts';
import { Makeup, skeletonOf } from '../mining/Makeup.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { commonAncestor, nodesIn, rangeOf } from '../page/NodeRange.ts';
import type { Cut, Extent, RecordFinder, WholePage } from '../rules/Place.ts';
import { groupBy, spread } from '../statistics.ts';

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
  const skeleton = skeletonOf(
    spread(records, SAMPLE).map(({ page, range }) => Makeup.of(page).traitsIn(range)),
  );
  const lessons = groupBy(records, ({ page }) => page).map((own) => {
    const [{ page }] = own;
    const nodes = own.map(({ range }) => range.from);
    const starts = new Set(nodes);
    const verdicts = new Map<number, boolean>();
    const ignores = (node: number): boolean => {
      if (extent.siblings > 1 || starts.has(node)) return false;
      if (!verdicts.has(node))
        verdicts.set(node, !Makeup.of(page).fits(rangeOf(page.document, node), skeleton));
      return verdicts.get(node) === true;
    };
    return { scope: new Scope(page), nodes, ignores };
  });
  const many = lessons.some(({ nodes }) => nodes.length > 1);
  return {
    kind: 'nodes',
    locator: describe(lessons, many, many ? LIST_CLUES : undefined),
    extent,
    skeleton,
    excluded: [],
    cut: null,
  };
}

/** Learns to know a template whose pages are records, from the values on each training page. */
export function describeWholePage(values: Excerpt[]): WholePage {
  const visible = values.filter(({ source }) => source !== 'markup');
  const [first = [], ...others] = groupBy(visible, ({ page }) => page).map((own) => {
    const [{ page, range }] = own;
    const around = own.reduce(
      (node, other) => commonAncestor(page.document, node, other.range.from),
      range.from,
    );
    return [
      ...new Set(nodesIn(rangeOf(page.document, around), () => true).flatMap((node) => page.marks(node))),
    ];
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
export function describeTextRecords(whole: Excerpt, cut: Cut): RecordFinder {
  return { ...describeRecords([whole], extentOf(whole.page, whole.range)), cut };
}
