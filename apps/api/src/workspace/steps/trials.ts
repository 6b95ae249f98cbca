import { isDeepStrictEqual, promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { TrialRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import type { Page } from '../../engine/Page.ts';
import type { StepList, Steps } from '../../engine/steps/Step.ts';
import { notFound } from '../access/projectOf.ts';
import { fetchSettingsOf, loadCrawl, stepsOf, type CrawlRow } from '../crawls/storedCrawls.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import type { Actor } from '../node/Workspace.ts';
import { idOf } from '../pages/idOf.ts';
import { unpackSource } from '../pages/loadVersions.ts';
import { viewOfPage } from '../views/views.ts';

const LIST = z.enum(['login', 'main']);
const INPUT = z.object({ crawlId: z.string(), list: LIST });
export const FAILURE = z.object({ list: LIST, index: z.number(), message: z.string() }).nullable();

/** A step that fails does not fail the job: that, and the pages up to it, are what the trial has found. */
export const trialJob: JobHandler<z.infer<typeof INPUT>> = {
  kind: 'TRY_STEPS',
  lane: 'interactive',
  input: INPUT,
  async run(job, { crawlId, list }) {
    const { prisma, vault, web } = job.workspace;
    const crawl = await loadCrawl(prisma, crawlId);
    const steps = takenIn(list, crawl);
    job.report({ stage: 'Taking the steps', done: 0 }, crawl.url);
    const { trySteps } = await import('../../sources/reaching/steps/trySteps.ts');
    const { settings, credentials } = await fetchSettingsOf(vault, crawl);
    const trial = await web.withAccess({ settings, credentials, signal: job.signal }, (access) =>
      trySteps({ ...access, steps, start: crawl.url }, list),
    );
    const pages = await Promise.all(
      Array.from(trial.pages, async ([taken, { url, html }]) => ({
        taken,
        url: storable(url),
        source: new Uint8Array(await promisify(gzip)(html)),
      })),
    );
    const failure = trial.failure && { ...trial.failure, message: storable(trial.failure.message) };
    await job.finish(failure?.message)(async (transaction) => {
      const id = idOf(crawlId, list);
      await transaction.trial.deleteMany({ where: { id } });
      await transaction.trial.create({
        data: { id, crawlId, steps, failure, pages: { createMany: { data: pages } } },
      });
    });
  },
};

export async function lastTrial(
  prisma: Transaction,
  crawl: CrawlRow,
  list: StepList,
): Promise<(TrialRow & { current: boolean }) | null> {
  const trial = await prisma.trial.findUnique({ where: { id: idOf(crawl.id, list) } });
  return trial && { ...trial, current: isDeepStrictEqual(stepsOf(trial), takenIn(list, crawl)) };
}

export async function loadTrialPage(prisma: Transaction, id: string): Promise<Page> {
  const page = await prisma.trialPage.findUnique({ where: { id } });
  if (!page) throw notFound('trial');
  return { url: page.url, html: await unpackSource(page.source) };
}

export async function viewOfTrialPage(actor: Actor, id: string): Promise<string> {
  return viewOfPage(actor, await loadTrialPage(actor.workspace.prisma, id), { crawled: true });
}

/** The main steps are taken after the login, and the login by itself. */
function takenIn(list: StepList, crawl: CrawlRow): Steps {
  return { ...stepsOf(crawl), ...(list === 'login' && { main: [] }) };
}
