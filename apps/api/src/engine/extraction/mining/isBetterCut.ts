import { NO_NODE } from '../../html/index.ts';
import { commonest, share, spread } from '../../statistics.ts';
import { topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { List } from './findLists.ts';
import { fitOf, PageTraits } from './PageTraits.ts';
import { SAMPLE } from './scoreList.ts';

/** A record at the end of a list is whole if it has this share of the skeleton. */
const WHOLE_FIT = 0.8;
const MIN_STRADDLING_SHARE = 0.7;

/** Records of several siblings can be cut apart before any of them. Cut at the wrong one, they leave a piece at each end. */
export function isBetterCut(list: List, other: List, page: PageIndex): boolean {
  const [own, theirs] = [list.records, other.records];
  if (own.length < 3 || Math.abs(own.length - theirs.length) > 1) return false;
  const isRun = ({ records: [, { from, to }], extent }: List): boolean =>
    extent.units === 1 && to > page.document.after(from);
  const straddles = ({ from, to }: NodeRange, index: number): boolean =>
    [index, index - 1].some(
      (at) => own[at]?.from < from && from < own[at + 1]?.from && to > own[at + 1].from,
    );
  if (!isRun(list) || !isRun(other) || share(theirs.slice(0, -1), straddles) < MIN_STRADDLING_SHARE)
    return false;
  const lead = countWhole(list, page) - countWhole(other, page);
  // A table's rows have nothing before them that could be taken for the start of a record.
  return lead > 0 || (lead === 0 && page.document.name(own[0].from) === 'tr' && own[0].from < theirs[0].from);
}

/** The number of records, less those at the ends that lack a usual part. */
function countWhole({ records, skeleton }: List, page: PageIndex): number {
  const partsOf = (record: NodeRange): number =>
    topNodes(page.document, record).filter((node) => page.firstText(node) !== NO_NODE).length;
  const usual = commonest(spread(records, SAMPLE).map(partsOf)) ?? 0;
  const isPiece = (record: NodeRange): boolean =>
    partsOf(record) < usual || fitOf(PageTraits.of(page).traitsIn(record), skeleton) < WHOLE_FIT;
  return records.length - [records[0], records[records.length - 1]].filter(isPiece).length;
}
