import { counted } from '../../counted.ts';
import { mean, sum } from '../../statistics.ts';
import { locate } from '../locating/locate.ts';
import { Scope } from '../locating/Scope.ts';
import { squeeze, type Excerpt } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { ReadRecord } from '../rules/readRecords.ts';
import { wholePage } from '../rules/recordsOn.ts';
import type { Rule } from '../rules/Rule.ts';
import { shareHeld, type KnownRecord } from './KnownRecord.ts';
import { MIN_MEAN_VOTE, MAX_MISSED } from './tolerances.ts';

/** What a rule finds on one page, beside what it once found. */
export interface PageRun {
  page: PageIndex;
  records: ReadRecord[];
  /** A sample of the known records. */
  earlier: KnownRecord[];
  earlierCount: number;
  pairs: Map<Excerpt, KnownRecord>;
}

export const NO_RECORDS = 'No record is found on any page.';

/** A known record is still on its page if this share of its text is. Less will do if most of the others are found. */
const STILL_SHOWN = 0.9;
const STILL_SHOWN_AMONG_OTHERS = 0.6;

export function faultOfRecords({ records: finder }: Rule, runs: PageRun[]): string | undefined {
  const had = runs.filter(({ earlier }) => earlier.length > 0);
  const emptied = had.filter(({ records }) => records.length === 0);
  if (emptied.length > had.length / 2) {
    const part = emptied.length < had.length ? `${emptied.length} of ` : '';
    return `No record is found on ${part}the ${counted(had.length, 'page')} that had some.`;
  }
  const filled = runs.filter(({ records }) => records.length > 0);
  if (filled.length === 0) return runs.length > 0 ? NO_RECORDS : undefined;

  const total = sum(had.map(({ earlier }) => earlier.length));
  const areMostFound = sum(had.map(({ pairs }) => pairs.size)) > total / 2;
  const missed = sum(had.map((run) => missedOn(run, areMostFound ? STILL_SHOWN_AMONG_OTHERS : STILL_SHOWN)));
  if (missed > MAX_MISSED * total) {
    return `Of ${counted(total, 'known record')}, the rule misses ${missed} that the pages still show.`;
  }
  if (finder.kind === 'page' || areMostFound) return undefined;
  const vote = mean(filled.map(({ page }) => locate(finder.locator, new Scope(page)).highest(1)));
  return vote < MIN_MEAN_VOTE
    ? `The records are found by only ${Math.round(100 * vote)}% of their clues.`
    : undefined;
}

function missedOn({ page, records, earlier, earlierCount, pairs }: PageRun, least: number): number {
  if (pairs.size === earlier.length) return 0;
  const found = new Set(pairs.values());
  const text = squeeze(wholePage(page).text);
  const missed = earlier.filter((own) => !found.has(own) && shareHeld(own, text) >= least).length;
  // A list that is as long as ever has only passed a few of its records on to a box of recent ones.
  return records.length < earlierCount || missed > earlier.length / 2 ? missed : 0;
}
