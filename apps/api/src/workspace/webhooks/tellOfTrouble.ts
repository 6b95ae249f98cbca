import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow, RuleRow } from '../../database/rows.ts';
import { LOST_LOGIN } from '../../sources/fetching/Credentials.ts';
import type { CrawlRow } from '../crawls/storedCrawls.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import type { Workspace } from '../node/Workspace.ts';
import type { LayoutMismatch } from '../records/layout/checkLayout.ts';
import { inert, listenersOf, subjectOf, tell } from './messages.ts';

const LONGEST_CAUSE = 500;
const MAX_SYMPTOMS = 20;

const JOB_INPUT = z.object({ crawlId: z.string().optional(), ruleId: z.string().optional() });

/** A crawl or a run that fails leaves the records as they were, which would otherwise pass for a site with no news. */
export async function tellOfFailure(
  workspace: Workspace,
  transaction: Transaction,
  job: JobRow,
): Promise<void> {
  if (job.kind !== 'CRAWL' && job.kind !== 'RUN_RULE') return;
  const type = job.kind === 'CRAWL' ? 'crawl.failed' : 'run.failed';
  const { crawlId, ruleId } = JOB_INPUT.parse(job.input);
  const listeners = await listenersOf(transaction, job.projectId, type, ruleId);
  if (listeners.length === 0) return;
  const subject = await subjectOf(transaction, job.projectId, ruleId);
  const crawl =
    crawlId &&
    (await transaction.crawl.findUnique({ where: { id: crawlId }, select: { id: true, url: true } }));
  const error = job.error ?? '';
  const text = `A ${crawlId ? 'crawl' : 'run'} of ${subject.name} failed. ${inert(error, LONGEST_CAUSE)}`;
  const data = {
    job: { id: job.id },
    error,
    ...(crawlId && { crawl, lostLogin: error.startsWith(LOST_LOGIN) }),
  };
  for (const webhook of listeners) await tell(workspace, transaction, webhook, subject, { type, text, data });
}

/** So does a crawl that is never started. */
export async function tellOfLapse(
  workspace: Workspace,
  transaction: Transaction,
  { id, url, projectId }: CrawlRow,
): Promise<void> {
  const type = 'crawl.failed';
  const subject = await subjectOf(transaction, projectId);
  const error = 'Its schedule has ended, since whoever set it can no longer edit the project. Set it again.';
  const text = `A crawl of ${subject.name} was not started. ${error}`;
  const data = { job: null, error, crawl: { id, url }, lostLogin: false };
  for (const webhook of await listenersOf(transaction, projectId, type))
    await tell(workspace, transaction, webhook, subject, { type, text, data });
}

export async function tellOfLayout(
  { workspace, projectId }: RunningJob,
  transaction: Transaction,
  rule: RuleRow,
  mismatches: LayoutMismatch[],
): Promise<void> {
  const type = 'layout.changed';
  const subject = await subjectOf(transaction, projectId, rule.id);
  const symptoms = mismatches.flatMap((mismatch) => mismatch.symptoms.map(({ message }) => message));
  const hasRepair = mismatches.some(({ offer }) => offer);
  const advice = hasRepair ? 'A repair is waiting to be accepted.' : 'Its rule needs to be taught again.';
  const text = `The site’s layout has changed, so ${subject.name} keeps its last good records. ${advice}`;
  const data = { symptoms: symptoms.slice(0, MAX_SYMPTOMS), symptomCount: symptoms.length, hasRepair };
  for (const webhook of await listenersOf(transaction, projectId, type, rule.id))
    await tell(workspace, transaction, webhook, subject, { type, text, data });
}
