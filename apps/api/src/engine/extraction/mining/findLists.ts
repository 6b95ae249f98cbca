import { ROOT } from '../../html/index.ts';
import type { OnProgress } from '../../Progress.ts';
import { commonest, mean, spread, sum, top } from '../../statistics.ts';
import { overlapOf, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Extent } from './delimit.ts';
import { Content } from './Content.ts';
import { delimit, measureExtent, ONE_NODE, unitStarts } from './delimit.ts';
import { PageTraits, skeletonOf } from './PageTraits.ts';
import { Prominence } from './Prominence.ts';
import { proposeLists } from './proposeLists.ts';
import { rankLists } from './rankLists.ts';
import { SAMPLE, scoreList, shareClass, worthOf } from './scoreList.ts';

export interface List {
  records: NodeRange[];
  extent: Extent;
  skeleton: string[];
  /** How alike the records are built, from 0 to 1. */
  uniformity: number;
  score: number;
}

export interface Search {
  /** Only lists that reach into this range are wanted, the more so if they account for it. */
  block?: NodeRange;
  /** How many records the block has. Lists are then judged by those alone. */
  count?: number;
  /** Tells whether records are worth judging at all. */
  accepts?: (records: NodeRange[]) => boolean;
  /** Told how much of the search is done, from 0 to 1. */
  onShare?: (share: number) => void;
}

/** The proposals with the most content are examined, each on a sample of its records. */
const MAX_EXAMINED = 30;
/** About this much of the time goes into the proposals. */
const PROPOSING_SHARE = 0.5;
/** Examples show what a record is. Records with no class in common must then be all the more alike. */
const EXAMPLE_EXPONENT = 3;
/** A list's size must not make up for its missing much of what a person enclosed. */
const ACCORD_EXPONENT = 2;
const USUAL_CLASS = 0.6;
/** Where examples show that a record is several like siblings, these numbers of them are tried. */
const PERIODS = [2, 3, 4, 5, 6];

/** The lists of a page, the best first. All are ranked on one scale, by content: a menu repeats very well too. */
export function findLists(page: PageIndex, { block, count, accepts, onShare }: Search = {}): List[] {
  onShare?.(0);
  const content = new Content(page, !block && !accepts);
  const prominence = block || accepts ? undefined : new Prominence(page, content);
  const weightOf = (records: NodeRange[]): number =>
    block && !count ? accordWith(block, records, content) : (prominence?.of(records) ?? 1);
  const range = block && count ? block : { from: ROOT + 1, to: page.document.size };
  const judged = (records: NodeRange[]): NodeRange[] =>
    block && count ? recordsIn(block, records, content) : records;
  const proposals = proposeLists(page, range, count)
    .flatMap(({ starts, isRun }) => {
      const extent = isRun ? measureExtent(page, starts) : ONE_NODE;
      const records = delimit(page, starts, extent);
      const areUnits =
        records.length > 3 && unitStarts(page, { from: records[0].from, to: records[1].to }).length === 2;
      const periods = count ? [judged(records).length / count] : accepts ? PERIODS : [];
      const grouped = periods
        .filter((units) => areUnits && Number.isInteger(units) && units > 1)
        .map((units) => ({ ...extent, units }));
      return [
        { extent, records },
        ...grouped.map((own) => ({ extent: own, records: delimit(page, starts, own) })),
      ];
    })
    .filter(
      ({ records }) =>
        judged(records).length >= (count ?? 2) && weightOf(records) > 0 && (!accepts || accepts(records)),
    );
  const pageTraits = PageTraits.of(page);
  const lists = top(
    proposals,
    MAX_EXAMINED,
    ({ records }) => worthOf(judged(records), content) * weightOf(records),
  ).flatMap(({ extent, records: proposed }, index, { length }) => {
    onShare?.(PROPOSING_SHARE + ((1 - PROPOSING_SHARE) * index) / length);
    const skeleton = skeletonOf(
      usualAmong(spread(judged(proposed), SAMPLE), page).map((record) => pageTraits.traitsIn(record)),
    );
    const fitting = pageTraits.fitting(proposed, skeleton);
    const isExact = count !== undefined && judged(proposed).length === count;
    const records = isExact || (accepts && !accepts(fitting)) ? proposed : fitting;
    const own = judged(records);
    if (own.length < 2 || (count !== undefined && own.length !== count)) return [];
    const { uniformity, score } = scoreList(page, { records: own, extent, skeleton }, content);
    const weight = accepts && !shareClass(own, page) ? uniformity ** EXAMPLE_EXPONENT : weightOf(records);
    return score * weight > 0 ? [{ records, extent, skeleton, uniformity, score: score * weight }] : [];
  });
  return rankLists(lists, page, content);
}

/** Where most records have one class, they show what a record is. Otherwise many adverts would leave little to tell by. */
function usualAmong(records: NodeRange[], page: PageIndex): NodeRange[] {
  const kind = commonest(
    records.map(({ from }) => page.kind(from)),
    USUAL_CLASS,
  );
  return kind?.includes('.') ? records.filter(({ from }) => page.kind(from) === kind) : records;
}

/** The records that lie in a block, or that it cuts through with a good part of their text inside. */
function recordsIn(block: NodeRange, records: NodeRange[], content: Content): NodeRange[] {
  return records.filter((record) => {
    const shared = overlapOf(record, block);
    return shared && content.amountIn(shared) >= content.amountIn(record) / 4;
  });
}

/** From 0 to 1: how much of a block lies in the records, and whether that is at least one record's worth. */
function accordWith(block: NodeRange, records: NodeRange[], content: Content): number {
  const touched = records.filter((record) => overlapOf(record, block));
  const shared = sum(touched.map((record) => content.amountIn(overlapOf(record, block) ?? record)));
  if (shared === 0) return 0;
  const usual = mean(touched.map((record) => content.amountIn(record)));
  return ((shared / content.amountIn(block)) * Math.min(1, shared / usual)) ** ACCORD_EXPONENT;
}

/** Reports a share of the mining in hundredths. */
export function miningProgress(onProgress?: OnProgress): (share: number) => void {
  return (share) => onProgress?.({ stage: 'Finding rows', done: Math.floor(100 * share), total: 100 });
}
