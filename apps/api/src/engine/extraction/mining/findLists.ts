import { ROOT } from '../../html/index.ts';
import type { NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Extent } from '../rules/Place.ts';
import { countEach, distinct, mean, spread, sum, top } from '../statistics.ts';
import { Content } from './Content.ts';
import { delimit, measureExtent, ONE_NODE } from './delimit.ts';
import { Makeup, skeletonOf } from './Makeup.ts';
import { proposeLists } from './proposeLists.ts';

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
const MAX_EXAMINED = 40;
const SAMPLE = 24;
/** Under 1, so that the same text is worth more as many records than as a few: cells beat a grid's rows. */
const CONTENT_EXPONENT = 0.6;
/** More fields than this make a record no more of a record. */
const ENOUGH_FIELDS = 5;
const UNIFORMITY_EXPONENT = 2;
/** What a record is worth that is nothing but links, as a menu's items are. */
const ALL_LINKS = 0.5;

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
      const linked =
        sum(own.map((record) => content.linkedIn(record))) /
        (sum(own.map((record) => content.amountIn(record))) || 1);
      const fields = skeleton.filter((trait) => trait.endsWith('#text')).length;
      const score =
        worth(records) *
        uniformity ** UNIFORMITY_EXPONENT *
        fieldsFactor(fields) *
        (1 - (1 - ALL_LINKS) * linked ** 4) *
        (1 - 1 / own.length);
      return score > 0 ? [{ records, extent, skeleton, uniformity, score }] : [];
    },
  );
  lists.sort((a, b) => b.score - a.score || b.records.length - a.records.length);
  return distinct(lists, ({ records }) => `${records.length} ${records[0].from} ${records[0].to}`);
}

/** The records that lie in a block, or that it cuts through with a good part of their text inside. */
function recordsIn(block: NodeRange, records: NodeRange[], content: Content): NodeRange[] {
  return records.filter((record) => {
    const shared = { from: Math.max(record.from, block.from), to: Math.min(record.to, block.to) };
    return shared.from < shared.to && content.amountIn(shared) >= content.amountIn(record) / 4;
  });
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
