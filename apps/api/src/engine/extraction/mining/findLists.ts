import { distinct } from '../../collections.ts';
import { ROOT } from '../../html/index.ts';
import type { OnProgress } from '../../Progress.ts';
import { scoreOf } from '../../reading/model/Clue.ts';
import { commonest, mean, spread, sum, top } from '../../statistics.ts';
import { overlapOf, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { Content } from './Content.ts';
import { delimit, measureExtent, ONE_NODE, unitStarts, type Extent } from './delimit.ts';
import { SAMPLE, shareClass, uniformityOf, type List, type RankedList, type Sketch } from './List.ts';
import { LIST_CLUES, SKETCH_CLUES, type Contest } from './listClues.ts';
import { LIST_WEIGHTS } from './listWeights.ts';
import { PageTraits, skeletonOf } from './PageTraits.ts';
import { Prominence } from './Prominence.ts';
import { proposeLists } from './proposeLists.ts';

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

/** So many of the likeliest sketches are examined. */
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

/** The lists of a page, the best first. */
export function findLists(page: PageIndex, search: Search = {}): RankedList[] {
  const contest = contestOn(page, search);
  const ranked = contest.lists.map((list) => {
    const records = contest.wholes.get(list) ?? list.records;
    const byExamples = search.accepts && !shareClass(records, page) ? list.uniformity ** EXAMPLE_EXPONENT : 1;
    const score = worthOf(scoreOf(list, contest, LIST_CLUES, LIST_WEIGHTS));
    return { ...list, records, score: score * byExamples * accordWith(search, records, contest.content) };
  });
  return distinct(
    top(ranked, Infinity, ({ score }) => score).filter(({ score }) => score > 0),
    ({ records }) => `${records.length} ${records[0].from} ${records[0].to}`,
  );
}

/** The lists that compete on a page. Each has the records that it is judged by, and `wholes` has all of them. */
export function contestOn(
  page: PageIndex,
  search: Search = {},
): Contest & { wholes: Map<List, NodeRange[]> } {
  const { block, count, accepts, onShare } = search;
  onShare?.(0);
  const isGuided = block !== undefined || accepts !== undefined;
  const content = new Content(page, !isGuided);
  const setting = { page, content, prominence: isGuided ? undefined : new Prominence(page, content) };
  const judged = (records: NodeRange[]): NodeRange[] =>
    block && count ? recordsIn(block, records, content) : records;
  const sketchOf = (records: NodeRange[], extent: Extent): Sketch => ({
    records,
    sample: spread(records, SAMPLE),
    extent,
  });
  const range = block && count ? block : { from: ROOT + 1, to: page.document.size };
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
        judged(records).length >= (count ?? 2) &&
        accordWith(search, records, content) > 0 &&
        (!accepts || accepts(records)),
    );
  const examined = top(
    proposals,
    MAX_EXAMINED,
    ({ records, extent }) =>
      worthOf(scoreOf(sketchOf(judged(records), extent), setting, SKETCH_CLUES, LIST_WEIGHTS)) *
      accordWith(search, records, content),
  );
  const pageTraits = PageTraits.of(page);
  const traitsIn = (records: NodeRange[]): Set<string>[] => records.map((own) => pageTraits.traitsIn(own));
  const wholes = new Map<List, NodeRange[]>();
  examined.forEach(({ extent, records: proposed }, index) => {
    onShare?.(PROPOSING_SHARE + ((1 - PROPOSING_SHARE) * index) / examined.length);
    const skeleton = skeletonOf(traitsIn(usualAmong(spread(judged(proposed), SAMPLE), page)));
    const fitting = pageTraits.fitting(proposed, skeleton);
    const isExact = count !== undefined && judged(proposed).length === count;
    const records = isExact || (accepts && !accepts(fitting)) ? proposed : fitting;
    const sketch = sketchOf(judged(records), extent);
    if (sketch.records.length < 2 || (count !== undefined && sketch.records.length !== count)) return;
    const uniformity = uniformityOf(
      traitsIn(sketch.sample),
      sketch.sample.map((record) => Math.sqrt(content.amountIn(record))),
    );
    if (uniformity > 0) wholes.set({ ...sketch, skeleton, uniformity }, records);
  });
  return { ...setting, lists: [...wholes.keys()], wholes };
}

/** A model's score, on the scale of the amount of text. */
function worthOf(score: number): number {
  return Math.exp(score / LIST_WEIGHTS.text);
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

/** From 0 to 1: how much of an enclosed block lies in the records, and whether that is at least one record's worth. */
function accordWith({ block, count }: Search, records: NodeRange[], content: Content): number {
  if (!block || count) return 1;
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
