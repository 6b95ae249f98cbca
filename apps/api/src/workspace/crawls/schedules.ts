// A crawl with a schedule has one entry in the queue, which pg-boss holds back until the crawl's `nextAt`.

import type { Transaction } from '../../database/openDatabase.ts';
import { InputError } from '../../engine/InputError.ts';
import { hasRole } from '../access/authorize.ts';
import type { QueueHandler, Workspace } from '../node/Workspace.ts';
import { nextTurn, NO_SCHEDULE, type Schedule } from './Schedule.ts';
import { queueNextRound, SCHEDULES, startRound } from './startCrawls.ts';
import { WITHOUT_URLS, type CrawlRow } from './storedCrawls.ts';

declare module '../node/Workspace.ts' {
  interface Feature {
    /** Called in the transaction that ends a schedule which nobody has asked to end. */
    onScheduleLapsed?(workspace: Workspace, transaction: Transaction, crawl: CrawlRow): Promise<void>;
  }
}

/** Starts the crawls that are due. One that was missed while the server was down starts once, when it is back. */
export const schedules: QueueHandler = {
  name: SCHEDULES,
  places: 1,
  async run(workspace, entry) {
    const { prisma, queue } = workspace;
    const where = { id: entry.data.id, nextAt: { lte: entry.startAfter } };
    const due = await prisma.crawl.findUnique({ where, omit: WITHOUT_URLS });
    const data = due && (await start(workspace, due));
    await prisma.$transaction(async (transaction) => {
      const written = data && (await transaction.crawl.updateMany({ where, data }));
      if (due && written?.count && !data?.nextAt)
        for (const { onScheduleLapsed } of workspace.features)
          await onScheduleLapsed?.(workspace, transaction, due);
      await queueNextRound(workspace, transaction, where.id);
    });
    await queue.complete(entry);
  },
};

/** A backup does not hold the queue, so a node that opens gives each schedule its entry again. */
export async function restoreSchedules(workspace: Workspace): Promise<void> {
  const { prisma } = workspace;
  for (const { id } of await prisma.crawl.findMany({
    where: { nextAt: { not: null } },
    select: { id: true },
  }))
    await prisma.$transaction((transaction) => queueNextRound(workspace, transaction, id));
}

/** Answers with what becomes of the schedule. */
async function start(
  workspace: Workspace,
  { id, projectId, schedulerId, nextAt, ...schedule }: CrawlRow,
): Promise<Partial<Schedule> & Pick<CrawlRow, 'nextAt'>> {
  const member =
    schedulerId && (await workspace.prisma.member.findFirst({ where: { projectId, userId: schedulerId } }));
  if (!member || !hasRole(member.role, 'EDITOR')) return { ...NO_SCHEDULE, nextAt: null };
  try {
    // With the same opId, an entry that is run twice starts one job.
    await startRound(
      { workspace, projectId, userId: member.userId },
      id,
      'anew',
      `${id} ${nextAt?.getTime()}`,
    );
  } catch (error) {
    // A crawl that is still under way, or paused, misses this turn.
    if (!(error instanceof InputError)) throw error;
  }
  // The database's clock, which made it due, may be ahead of this one.
  return { nextAt: nextTurn(schedule, new Date(Math.max(Date.now(), Number(nextAt)))) };
}
