// A record is stamped with when it was added and last changed, on a clock that each rule has for itself.
// A run takes a round number. Each amendment after it, an arrival or an override, takes the next one up.

import type { RunRow } from '../../../database/rows.ts';

const AMENDMENTS_PER_RUN = 2 ** 28;

export function stampOf({ number }: Pick<RunRow, 'number'>): number {
  return number * AMENDMENTS_PER_RUN;
}

export function latestStampOf(run: RunRow): number {
  return stampOf(run) + run.amendmentCount;
}
