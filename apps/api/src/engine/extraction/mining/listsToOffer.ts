import { overlapOf, type NodeRange } from '../page/NodeRange.ts';
import type { List, RankedList } from './List.ts';

/** Further readings of a block are offered if they score this share of the best one. */
const MAX_LISTS = 3;
const MIN_SCORE_SHARE = 0.3;
/** A list that fills the block is meant, rather than a longer one, if it has this share of that one's records. */
const NEARLY_ALL = 0.8;

/** Of the ranked lists that reach into a block, those that a person may have meant, the likeliest first. */
export function listsToOffer(ranked: RankedList[], block: NodeRange): List[] {
  const lists = ranked
    .filter(({ score }) => score >= MIN_SCORE_SHARE * ranked[0].score)
    .filter((list, index) => !ranked.slice(0, index).some((better) => isPartOf(list, better)))
    .slice(0, MAX_LISTS);
  const exact = ranked.find((list) => isEnclosedPartOf(list, lists[0], block));
  return exact ? [exact, ...lists.filter((list) => list !== exact)].slice(0, MAX_LISTS) : lists;
}

/** One piece of each of another list's records has nothing to add. */
function isPartOf({ records }: List, { records: wholes }: List): boolean {
  return (
    records.length === wholes.length &&
    records.every(({ from, to }, index) => from >= wholes[index].from && to <= wholes[index].to)
  );
}

/** Whoever encloses a whole list, and not the few like it that stand apart, such as offers above it, leaves them out. */
function isEnclosedPartOf(list: List, longer: List, block: NodeRange): boolean {
  const records = longer.records.filter((record) => overlapOf(record, block));
  return records.length >= NEARLY_ALL * longer.records.length && isPartOf(list, { ...longer, records });
}
