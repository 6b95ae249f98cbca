import { best, mean, spread, sum, top } from '../../statistics.ts';
import { Scope } from '../locating/Scope.ts';
import { delimit } from '../mining/delimit.ts';
import { findLists } from '../mining/findLists.ts';
import { PageTraits, skeletonOf } from '../mining/PageTraits.ts';
import { excerptOf, squeeze, type Excerpt } from '../page/Excerpt.ts';
import type { NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { RecordFinder } from '../rules/Place.ts';
import { recordsOn } from '../rules/recordsOn.ts';
import type { Slot } from '../rules/Rule.ts';
import { describeRecords } from '../training/describeRecords.ts';
import { knownOn, knownShownOn, pairRecords, shareHeld, type KnownRecord } from './KnownRecord.ts';
import { looseVote } from './looseVote.ts';

/** So many of a page's lists are judged, each on so many of its records. A finder is made for the best few. */
const MAX_LISTS = 8;
const MAX_JUDGED = 12;
const MAX_DESCRIBED = 2;
/** What the finder that people have seen at work may lack, and still be kept. */
const INCUMBENCY = 1.05;
/** Records that hold less of the known ones, or of the slots' clues, are those of another list. */
const MIN_MERIT = 0.3;

/** Finds the records again: where the old finder or its clues point, or in a list of the page that has their fields. */
export function mendRecords(
  finder: RecordFinder,
  slots: Slot[],
  pages: PageIndex[],
  known: KnownRecord[],
): RecordFinder {
  const page = best(pages, (own) => knownOn(own, known).length) ?? pages[0];
  const earlier = knownShownOn(page, known);
  const meritsOf = (found: Excerpt[][]): number[] => {
    const byValues = found.map((records) => agreement(records, earlier, known));
    return byValues.some((merit) => merit >= MIN_MERIT) ? byValues : meritsByClues(found, slots);
  };
  const lists = (finder.locator.many ? findLists(page).slice(0, MAX_LISTS) : []).map(
    ({ records, extent }) => ({
      records: records.map((range) => excerptOf(page, range)),
      extent,
    }),
  );
  const promise = meritsOf(lists.map(({ records }) => records));
  const rivals = [
    { records: pointedAt(finder, page).map((range) => excerptOf(page, range)), extent: finder.extent },
    ...top([...lists.keys()], MAX_DESCRIBED, (index) => promise[index]).map((index) => lists[index]),
  ].filter(({ records }) => records.length > 0);
  const { cuts, excluded } = finder;
  const candidates = [
    finder,
    ...rivals.map(({ records, extent }) => ({ ...describeRecords(records, extent), cuts, excluded })),
  ];
  const merits = meritsOf(candidates.map((candidate) => recordsOn(page, candidate)));
  const winner = best(merits.keys(), (index) => merits[index] * (index === 0 ? INCUMBENCY : 1)) ?? 0;
  return merits[winner] >= MIN_MERIT ? candidates[winner] : finder;
}

function pointedAt({ locator, extent }: RecordFinder, page: PageIndex): NodeRange[] {
  const [starts] = looseVote(locator, [new Scope(page)]).winners;
  const ranges = delimit(page, starts, extent);
  const pageTraits = PageTraits.of(page);
  return pageTraits.fitting(
    ranges,
    skeletonOf(spread(ranges, MAX_JUDGED).map((range) => pageTraits.traitsIn(range))),
  );
}

/** How fully the records hold the known ones, one each, and how near their number is to what it was. */
function agreement(records: Excerpt[], earlier: KnownRecord[], known: KnownRecord[]): number {
  if (records.length === 0 || earlier.length === 0) return 0;
  const held = [...pairRecords(records, earlier)].map(([{ text }, own]) => shareHeld(own, squeeze(text)));
  const counts = [records.length, known.filter(({ url }) => url === earlier[0].url).length];
  return (sum(held) / earlier.length) * Math.sqrt(Math.min(...counts) / Math.max(...counts));
}

/** How much of the slots' votes the records have. Of two ways to divide one list, the fuller is a little better. */
function meritsByClues(found: Excerpt[][], slots: Slot[]): number[] {
  const locators = slots.flatMap(({ places: [place], fill }) =>
    place?.kind === 'node' ? [{ locator: place.locator, fill }] : [],
  );
  const sizes = found.map(
    (records) => sum(records.map(({ text }) => text.length)) * Math.sqrt(records.length),
  );
  return found.map((records, index) => {
    const scopes = spread(records, MAX_JUDGED).map(({ page, range }) => new Scope(page, range));
    const votes = locators.map(({ locator, fill }) => {
      const { strength, winners } = looseVote(locator, scopes);
      return (
        Math.min(1, strength) *
        Math.min(1, mean(winners.map(({ length }) => Math.min(1, length))) / (fill || 1))
      );
    });
    return mean(votes) * (sizes[index] / (Math.max(...sizes) || 1)) ** 0.25;
  });
}
