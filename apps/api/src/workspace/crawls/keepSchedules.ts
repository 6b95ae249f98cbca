import { InputError } from '../../engine/InputError.ts';
import { hasRole } from '../access/authorize.ts';
import type { Workspace } from '../node/Workspace.ts';
import { ticks } from '../wakeUps.ts';
import { minutesFromNow, startRound } from './startCrawls.ts';
import { WITHOUT_URLS, type CrawlRow } from './storedCrawls.ts';

const LOOK_EVERY_MS = 5000;

/** Starts the crawls that are due. One that was missed while the server was down starts once, when it is back. */
export async function keepSchedules(workspace: Workspace, signal: AbortSignal): Promise<void> {
  for await (const _ of ticks(LOOK_EVERY_MS, signal)) {
    try {
      const where = { nextAt: { lte: new Date() } };
      for (const crawl of await workspace.prisma.crawl.findMany({ where, omit: WITHOUT_URLS }))
        await start(workspace, crawl);
    } catch (error) {
      workspace.log.warn(error, 'Scheduled crawls were not started.');
    }
  }
}

async function start(
  workspace: Workspace,
  { id, projectId, schedulerId, nextAt, everyMinutes }: CrawlRow,
): Promise<void> {
  const { prisma } = workspace;
  const member =
    schedulerId && (await prisma.member.findFirst({ where: { projectId, userId: schedulerId } }));
  if (!member || !hasRole(member.role, 'EDITOR') || !everyMinutes) {
    await prisma.crawl.updateMany({ where: { id, nextAt }, data: { everyMinutes: null, nextAt: null } });
    return;
  }
  try {
    // With the same opId, all the nodes that find it due start one job.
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
  await prisma.crawl.updateMany({ where: { id, nextAt }, data: { nextAt: minutesFromNow(everyMinutes) } });
}
