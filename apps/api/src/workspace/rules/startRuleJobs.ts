import type { JobRow } from '../../database/rows.ts';
import type { Encoding } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Span } from '../../engine/Page.ts';
import { startJob } from '../jobs/jobs.ts';
import type { Actor } from '../node/Workspace.ts';
import { latestVersionIds, loadVersions } from '../pages/loadVersions.ts';
import { checkTrainingCount } from './ruleEdits.ts';
import { discoverJob, encloseJob, trainJob } from './ruleJobs.ts';

// A job is given fixed versions of its pages when it starts, so that a crawl under way cannot change them.

interface OnPage {
  pageId: string;
  opId?: string | null;
}

interface Enclosure extends OnPage, Span {
  versionId?: string | null;
  recordCount?: number | null;
  encoding?: Encoding | null;
  trainingPageIds?: string[] | null;
}

export async function startEnclosure(actor: Actor, enclosure: Enclosure): Promise<JobRow> {
  const { prisma } = actor.workspace;
  const { pageId, start, end, recordCount, encoding } = enclosure;
  const pageIds = [...new Set([pageId, ...(enclosure.trainingPageIds ?? [])])];
  checkTrainingCount(pageIds.length);
  const [latest, ...others] = await latestVersionIds(prisma, pageIds);
  const [page] = await loadVersions(prisma, [enclosure.versionId ?? latest]);
  if (page.pageId !== pageId) throw new InputError('"versionId" is a version of another page.');
  if (start < 0 || end <= start || end > page.html.length) {
    throw new InputError(`A block must lie between 0 and ${page.html.length}, and end after it starts.`);
  }
  if ((recordCount ?? 1) < 1) throw new InputError('"recordCount" must be at least 1.');

  const input = {
    versionIds: [page.versionId, ...others],
    block: { start, end },
    recordCount: recordCount ?? undefined,
    encoding: encoding ?? undefined,
  };
  return startJob(actor, encloseJob, input, enclosure);
}

export async function startDiscovery(actor: Actor, { pageId, opId }: OnPage): Promise<JobRow> {
  const versionIds = await latestVersionIds(actor.workspace.prisma, [pageId]);
  return startJob(actor, discoverJob, { versionIds }, { opId });
}

export async function startTraining(
  actor: Actor,
  { ruleId, pageId, opId }: OnPage & { ruleId: string },
  included: boolean,
): Promise<JobRow> {
  const { prisma } = actor.workspace;
  const present = await prisma.trainingPage.findFirst({ where: { ruleId, version: { pageId } } });
  const [versionId] = present ? [present.versionId] : await latestVersionIds(prisma, [pageId]);
  return startJob(actor, trainJob, { ruleId, versionId, included }, { opId });
}
