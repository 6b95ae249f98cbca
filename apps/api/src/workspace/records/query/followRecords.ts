import { z } from 'zod';
import { Prisma } from '../../../database/generated/client.ts';
import type { RunRow } from '../../../database/rows.ts';
import type { Actor } from '../../node/Workspace.ts';
import { wakeUps } from '../../wakeUps.ts';
import { recordsChannel } from '../storage/amend.ts';
import { openDataset, type Dataset } from '../storage/Dataset.ts';
import { latestStampOf } from '../storage/stamps.ts';
import { readCursor, writeCursor, type Ordering } from './cursors.ts';
import { readRange, sortedRange, WHOLE, type RowPosition } from './readRows.ts';
import { narrowed, select } from './Selection.ts';
import { showRecords, type ShownRecord } from './ShownRecord.ts';
import type { View } from './View.ts';

const { sql } = Prisma;

export const RECORDS_IN_AN_EVENT = 200;
const BY_STAMP: Ordering = { name: 'changedAt', key: z.number() };

/** A rule's dataset as it is now, and again after each write to it. */
async function* followDataset(
  { workspace: { prisma, notifications }, projectId }: Actor,
  ruleId: string,
  signal: AbortSignal,
): AsyncGenerator<Dataset | null> {
  for await (const _ of wakeUps((wake) => notifications.listen(recordsChannel(ruleId), wake), signal)) {
    yield await openDataset(prisma, { id: ruleId, projectId });
  }
}

export async function* followRun(actor: Actor, ruleId: string, signal: AbortSignal): AsyncGenerator<RunRow> {
  for await (const dataset of followDataset(actor, ruleId, signal)) if (dataset) yield dataset.run;
}

/** Records as they are added or changed. It starts after a cursor, at the run that the view names, or else now. */
export async function* followRecords(
  actor: Actor,
  { ruleId, view, cursor }: { ruleId: string; view: View; cursor?: string | null },
  signal: AbortSignal,
): AsyncGenerator<ShownRecord[]> {
  let after = cursor ? readCursor(BY_STAMP, cursor) : undefined;
  let startsNow = !cursor && !view.addedSince && !view.changedSince;
  for await (const dataset of followDataset(actor, ruleId, signal)) {
    if (dataset) {
      const latest = latestStampOf(dataset.run);
      const end: RowPosition = { sortKey: latest, position: Number.MAX_SAFE_INTEGER };
      if (startsNow) after = end;
      const whole = await select(actor.workspace.prisma, dataset, view);
      const selection = narrowed(whole, sql`"changedAt" <= ${latest}::float8`);
      while (!signal.aborted) {
        const stretch = sortedRange(sql`"changedAt"`, false, after);
        const rows = await readRange(selection, WHOLE, stretch, RECORDS_IN_AN_EVENT);
        if (rows.length > 0) yield showRecords(selection, rows, (row) => writeCursor(BY_STAMP, row));
        after = rows.at(RECORDS_IN_AN_EVENT - 1) ?? end;
        if (after === end) break;
      }
    }
    startsNow = false;
  }
}
