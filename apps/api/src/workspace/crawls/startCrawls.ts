import { isDeepStrictEqual } from 'node:util';
import type { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import { LimitError } from '../../engine/InputError.ts';
import { parseSteps } from '../../engine/steps/parseSteps.ts';
import type { Steps } from '../../engine/steps/Step.ts';
import { webAddress } from '../../sources/webAddress.ts';
import { restartJob, startJob, UNFINISHED } from '../jobs/jobs.ts';
import { inProject } from '../node/inProject.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import { idOf } from '../pages/idOf.ts';
import { Refusal } from '../Refusal.ts';
import type { ChangeableArgs, CrawlSettingsInput, SiteCrawlArgs } from './crawlArgs.ts';
import { crawlJob } from './crawlJob.ts';
import { replaceSteps } from './crawlSteps.ts';
import { isSameSchedule, nextTurn, parseSchedule, type Schedule } from './Schedule.ts';
import { sealCredentials } from './sealCredentials.ts';
import { loadCrawl, stepsOf, WITHOUT_URLS, type CrawlRow } from './storedCrawls.ts';
import {
  changedSettings,
  MAX_URLS,
  SETTINGS,
  USUAL_STORED_SETTINGS,
  type StoredSettings,
} from './storedSettings.ts';

export const SCHEDULES = 'crawl-schedules';

const FRESH_START = { preparedFor: null, counts: {}, takenUpWith: 0 };

/** What a job of a crawl visits: all of it again, what is still queued, or that and what has failed. */
type RoundKind = 'anew' | 'rest' | 'failures';

interface Changes extends Pick<Prisma.CrawlUncheckedCreateInput, 'credentials'> {
  schedule?: Schedule;
}

/** Starts a crawl. If the project has one that covers the same, that one goes again, with these settings. */
export async function startCrawl(
  actor: Actor,
  args: SiteCrawlArgs,
  { topicPageId, sheetsOnly }: { topicPageId?: string; sheetsOnly?: boolean } = {},
): Promise<JobRow> {
  const typed = [args.url, ...(args.moreUrls ?? []).filter((line) => line.trim())];
  if (typed.length > MAX_URLS + 1)
    throw new LimitError(`A crawl can start from at most ${MAX_URLS} addresses beside its first.`);
  const urls = [...new Set(typed.map((url) => webAddress(url.trim())))];
  const settings = changedSettings(USUAL_STORED_SETTINGS, { ...args, ...args.settings });
  const { scope, include, exclude, maxDepth } = settings;
  const { projectId } = actor;
  const id = idOf(projectId, JSON.stringify([urls, topicPageId, scope, include, exclude, maxDepth]));
  const changes = await changesOf(actor, id, args.url, args.settings ?? {});
  const steps = args.steps ? parseSteps(args.steps) : undefined;

  return startJob(
    actor,
    crawlJob,
    { crawlId: id, retries: false, sheetsOnly },
    {
      opId: args.opId,
      async alongside(transaction, { id: jobId }) {
        await checkIdle(transaction, id);
        if (args.keepEarlier) await checkUnchanged(transaction, id, settings, changes, steps);
        const { credentials, schedule } = changes;
        const scheduling = schedule && { ...schedule, nextAt: nextTurn(schedule), schedulerId: actor.userId };
        const update = { credentials, ...scheduling, ...FRESH_START, settings, jobId };
        const create = { ...update, id, projectId, url: urls[0], urls, topicPageId };
        await transaction.crawl.upsert({ where: { id }, create, update, select: { id: true } });
        if (steps) await replaceSteps(actor, transaction, { crawlId: id, steps });
        await queueNextRound(actor.workspace, transaction, id);
      },
    },
  );
}

export function startRound(
  actor: Actor,
  id: string,
  round: RoundKind,
  opId?: string | null,
): Promise<JobRow> {
  return startJob(
    actor,
    crawlJob,
    { crawlId: id, retries: round === 'failures' },
    {
      opId,
      async alongside(transaction, { id: jobId }) {
        await checkIdle(transaction, id);
        await transaction.crawl.updateMany({
          where: { id },
          data: { ...(round === 'anew' && FRESH_START), jobId },
        });
      },
    },
  );
}

export async function updateCrawl(actor: Actor, id: string, args: ChangeableArgs): Promise<CrawlRow> {
  const { url } = await loadCrawl(actor.workspace.prisma, id);
  const changes = await changesOf(actor, id, url, args.settings ?? {});
  return inProject(actor)(async (transaction) => {
    const before = await loadCrawl(transaction, id);
    const settings = changedSettings(SETTINGS.parse(before.settings), { ...args, ...args.settings });
    if (changes.schedule) await setSchedule(actor, transaction, before, changes.schedule);
    const data = { credentials: changes.credentials, settings };
    const crawl = await transaction.crawl.update({ where: { id }, data, omit: WITHOUT_URLS });
    const isRunning = (await transaction.job.count({ where: { id: crawl.jobId, state: 'RUNNING' } })) > 0;
    // A worker reads the settings when it takes a crawl up.
    if (isRunning && changesManner(before, settings, changes))
      await restartJob(actor.workspace, transaction, crawl.jobId);
    return crawl;
  });
}

/** A schedule that is given as it stands keeps its next run. */
export async function setSchedule(
  { workspace, userId: schedulerId }: Actor,
  transaction: Transaction,
  crawl: CrawlRow,
  schedule: Schedule,
): Promise<void> {
  const nextAt = isSameSchedule(crawl, schedule) ? undefined : nextTurn(schedule);
  await transaction.crawl.updateMany({ where: { id: crawl.id }, data: { ...schedule, nextAt, schedulerId } });
  await queueNextRound(workspace, transaction, crawl.id);
}

export function deleteCrawl(actor: Actor, id: string): Promise<void> {
  return inProject(actor)(async (transaction) => {
    await checkIdle(transaction, id);
    await transaction.crawl.deleteMany({ where: { id } });
  });
}

/** Queues an entry for the time at which a crawl is next due, if it has a schedule. */
export async function queueNextRound(
  { queue }: Workspace,
  transaction: Transaction,
  id: string,
): Promise<void> {
  const [crawl] = await transaction.$queryRaw<{ nextAt: Date }[]>`
    SELECT "nextAt" FROM "Crawl" WHERE id = ${id}::uuid AND "nextAt" IS NOT NULL FOR NO KEY UPDATE`;
  // If a worker dies with the entry, pg-boss hands it out again once it has expired.
  const options = { expireInSeconds: 30, retryLimit: 1000, retentionDays: 366 };
  if (crawl) await queue.put(transaction, SCHEDULES, id, { ...options, startAfter: crawl.nextAt });
}

async function changesOf(
  { workspace }: Actor,
  id: string,
  url: string,
  { credentials, loginPassword, ...asked }: CrawlSettingsInput,
): Promise<Changes> {
  return {
    credentials: await sealCredentials(workspace, id, url, credentials, loginPassword),
    schedule: parseSchedule(asked),
  };
}

/** Credentials that are given count as new: sealed ones cannot be compared. */
function changesManner(
  before: CrawlRow,
  settings: StoredSettings,
  { credentials = before.credentials }: Changes,
): boolean {
  return credentials !== before.credentials || !isDeepStrictEqual(SETTINGS.parse(before.settings), settings);
}

async function checkUnchanged(
  transaction: Transaction,
  id: string,
  settings: StoredSettings,
  changes: Changes,
  steps: Steps | undefined,
): Promise<void> {
  const before = await transaction.crawl.findUnique({ where: { id }, omit: WITHOUT_URLS });
  if (!before) return;
  const keepsSteps = !steps || isDeepStrictEqual(stepsOf(before), steps);
  if (
    keepsSteps &&
    isSameSchedule(before, changes.schedule ?? before) &&
    !changesManner(before, settings, changes)
  )
    return;
  throw new Refusal(
    'CONFLICT',
    'This has been crawled before, with other settings, another login or another schedule. Replace those with these, or choose “Crawl again” on that crawl to keep them.',
    { crawlId: id },
  );
}

async function checkIdle(transaction: Transaction, id: string): Promise<void> {
  const crawl = await transaction.crawl.findUnique({ where: { id }, select: { jobId: true } });
  const job = crawl && (await transaction.job.findUnique({ where: { id: crawl.jobId } }));
  if (!job || !UNFINISHED.includes(job.state)) return;
  throw new Refusal(
    'CONFLICT',
    job.state === 'PAUSED'
      ? 'This crawl is paused. Resume it, or cancel it first.'
      : 'This crawl is under way. Wait for it, or cancel it first.',
  );
}
