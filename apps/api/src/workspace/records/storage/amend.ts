import { notify } from '../../../database/Notifications.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RunRow } from '../../../database/rows.ts';
import { latestStampOf } from './stamps.ts';

export function recordsChannel(ruleId: string): string {
  return `records:${ruleId}`;
}

/** Takes the stamp for a write to a finished run's table, and wakes those who follow its records. */
export async function amend(transaction: Transaction, { id, ruleId }: RunRow): Promise<number> {
  await notify(transaction, recordsChannel(ruleId));
  return latestStampOf(
    await transaction.run.update({
      where: { id },
      data: { amendmentCount: { increment: 1 } },
    }),
  );
}
