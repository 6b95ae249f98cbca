import { NO_NODE, ROOT } from '../../html/index.ts';
import { topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Extent } from '../rules/Place.ts';
import { countEach, mean, spread, sum, top } from '../statistics.ts';
import { Content } from './Content.ts';
import { delimit, measureExtent, ONE_NODE } from './delimit.ts';
import { Makeup, skeletonOf } from './Makeup.ts';
import { proposeLists } from './proposeLists.ts';
import { rankLists } from './rankLists.ts';

export interface List {
  records: NodeRange[];
  extent: Extent;
  skeleton: string[];
  /** How alike the records are built, from 0 to 1. */
  uniformity: number;
  score: number;
}

export interface Search {
  /** Lists are judged by their records that reach into this range. */
  block?: NodeRange;
  /** How many records the block has. */
  count?: number;
  /** Tells whether records are worth judging at all. */
  accepts?: (records: NodeRange[]) => boolean;
}

/** The proposals with the most content are examined, each on a sample of its records. */
const MAX_EXAMINED = 30;
const SAMPLE = 20;
/** Under 1, so that the same text is worth more as many records than as a few: cells beat a grid's rows. */
const CONTENT_EXPONENT = 0.6;
/** More fields than this make a record no more of a record. */
const ENOUGH_FIELDS = 5;
const UNIFORMITY_EXPONENT = 2;
const ROTATED = 0.6;
/** What a record is worth that is nothing but links, if it is as long as a headline. */
const ALL_LINKS = 0.6;
const HEADLINE_LENGTH = 40;

/** The lists of a page, the best first. All are ranked on one scale, by content: a menu repeats very well too. */
export function findLists(page: PageIndex, { block, count, accepts }: Search = {}): List[] {
  const content = new Content(page, !block && !accepts);
  const range = block ?? { from: ROOT + 1, to: page.document.size };
  const judged = (records: NodeRange[]): NodeRange[] =>
    block ? recordsIn(block, records, content) : records;
  const worth = (records: NodeRange[]): number =>
    sum(
      judged(records).map(
        (record) => content.amountIn(record) ** CONTENT_EXPONENT * fieldsFactor(content.piecesIn(record)),
      ),
    );
  const proposals = proposeLists(page, range, count)
    .map(({ starts, isRun }) => {
      const extent = isRun ? measureExtent(page, starts) : ONE_NODE;
      return { extent, records: delimit(page, starts, extent) };
    })
    .filter(({ records }) => judged(records).length >= (count ?? 2) && (!accepts || accepts(records)));
  const makeup = Makeup.of(page);
  const lists = top(proposals, MAX_EXAMINED, ({ records }) => worth(records)).flatMap(
    ({ extent, records: proposed }) => {
      const skeleton = skeletonOf(spread(judged(proposed), SAMPLE).map((record) => makeup.traitsIn(record)));
      const fitting = proposed.filter((record) => makeup.fits(record, skeleton));
      const isExact = count !== undefined && judged(proposed).length === count;
      const records = isExact || (accepts && !accepts(fitting)) ? proposed : fitting;
      const own = judged(records);
      if (own.length < 2 || (count !== undefined && own.length !== count)) return [];
      const uniformity = uniformityOf(spread(own, SAMPLE).map((record) => makeup.traitsIn(record)));
      const score =
        worth(records) *
        uniformity ** UNIFORMITY_EXPONENT *
        richnessOf(own, skeleton, content) *
        (1 - 1 / own.length) *
        (isRotated(page, records) ? ROTATED : 1);
      return score > 0 ? [{ records, extent, skeleton, uniformity, score }] : [];
    },
  );
  return rankLists(lists, page, content);
}

/** The records that lie in a block, or that it cuts through with a good part of their text inside. */
function recordsIn(block: NodeRange, records: NodeRange[], content: Content): NodeRange[] {
  return records.filter((record) => {
    const shared = { from: Math.max(record.from, block.from), to: Math.min(record.to, block.to) };
    return shared.from < shared.to && content.amountIn(shared) >= content.amountIn(record) / 4;
  });
}

/** Records are worth more for fields that they all have, and less for being a menu's short links. */
function richnessOf(records: NodeRange[], skeleton: string[], content: Content): number {
  const kinds = skeleton.filter((trait) => trait.endsWith('#text')).length;
  const fewest = Math.min(...spread(records, SAMPLE).map((record) => content.textsIn(record)));
  const amount = mean(records.map((record) => content.amountIn(record)));
  const linked = mean(records.map((record) => content.linkedIn(record))) / (amount || 1);
  const asLinks = ALL_LINKS * Math.min(1, amount / HEADLINE_LENGTH) ** 2;
  return fieldsFactor(Math.max(kinds, fewest)) * (1 - (1 - asLinks) * linked ** 4);
}

/** Records of several siblings that begin in the middle leave one like their last before the first of them. */
function isRotated(page: PageIndex, [first]: NodeRange[]): boolean {
  const { previous } = page.standing(first.from);
  const [opening, ...rest] = topNodes(page.document, first).filter(
    (node) => page.firstText(node) !== NO_NODE,
  );
  const last = rest.at(-1);
  if (last === undefined || previous === NO_NODE || page.firstText(previous) === NO_NODE) return false;
  return (
    page.kind(previous) === page.kind(last) &&
    page.kind(last) !== page.kind(opening) &&
    !page.document.isText(last) &&
    page.kind(last) !== 'p'
  );
}

function fieldsFactor(fields: number): number {
  return Math.sqrt(Math.min(fields, ENOUGH_FIELDS));
}

/** The mean chance that a trait of one record is also a trait of another. */
function uniformityOf(records: Set<string>[]): number {
  const counts = countEach(records.flatMap((traits) => [...traits]));
  const chance = (trait: string): number => ((counts.get(trait) ?? 1) - 1) / (records.length - 1);
  return mean(records.map((traits) => mean([...traits].map(chance))));
}
