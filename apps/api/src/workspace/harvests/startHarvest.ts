import type { JobRow } from '../../database/rows.ts';
import { shortened } from '../../engine/shortened.ts';
import { webAddress } from '../../sources/webAddress.ts';
import { authorize } from '../access/authorize.ts';
import { startCrawl } from '../crawls/startCrawls.ts';
import { checkRange } from '../crawls/storedSettings.ts';
import type { UserContext } from '../graphql/Context.ts';
import { followJob } from '../jobs/followJobs.ts';
import { startJob, UNFINISHED } from '../jobs/jobs.ts';
import type { Actor } from '../node/Workspace.ts';
import { idOf } from '../pages/idOf.ts';
import { createProject } from '../projects/createProject.ts';
import { deleteProject } from '../projects/deleteProject.ts';
import { MAX_WAIT_SECONDS, type HarvestArgs } from './harvestArgs.ts';
import { HARVEST_INPUT, harvestJob } from './harvestJob.ts';

const LONGEST_PROJECT_NAME = 100;

/** Starts a harvest, or finds one that will do, and waits a while for its end. */
export async function harvest(context: UserContext, args: HarvestArgs): Promise<JobRow> {
  const { workspace, user } = context;
  checkRange('waitSeconds', args.waitSeconds, 0, MAX_WAIT_SECONDS);
  let job = await startHarvest(context, args);
  const actor = { workspace, projectId: job.projectId, userId: user.id };
  for await (job of followJob(actor, job.id, AbortSignal.timeout(args.waitSeconds * 1000)));
  // The caller may have been removed from the project meanwhile.
  await authorize(workspace, user, 'VIEWER', [{ kind: 'job', ids: [job.id] }]);
  return job;
}

async function startHarvest(context: UserContext, args: HarvestArgs): Promise<JobRow> {
  const { workspace, user } = context;
  const { scope, include, exclude, maxDepth, maxPages, settings } = args;
  const url = webAddress(args.url.trim());
  if (args.projectId)
    await authorize(workspace, user, 'EDITOR', [{ kind: 'project', ids: [args.projectId] }]);
  const coverage = idOf(url, JSON.stringify([args.moreUrls, scope ?? 'site', include, exclude, maxDepth]));
  // No trace of a login is kept here. A harvest that gives one always crawls.
  const manner = idOf(url, JSON.stringify([maxPages, { ...settings, credentials: undefined }]));
  const hasLogin = settings?.credentials !== undefined || Boolean(URL.parse(args.url)?.username);

  const earlier = await lastHarvest(context, coverage, args.projectId);
  if (earlier && !hasLogin && willDo(earlier, manner, args.maxAgeSeconds)) return earlier;
  const start = async (actor: Actor): Promise<JobRow> => {
    const opId = args.opId && `${args.opId} crawl`;
    // Or a quick look with a low limit would leave every later night's crawl with that limit.
    const scheduled = { projectId: actor.projectId, nextAt: { not: null } };
    const keepEarlier = args.keepEarlier ?? (await workspace.prisma.crawl.count({ where: scheduled })) > 0;
    const crawl = await startCrawl(actor, { ...args, opId, keepEarlier }, { sheetsOnly: !settings?.assets });
    return startJob(actor, harvestJob, { crawlJobId: crawl.id, coverage, manner }, args);
  };
  const projectId = args.projectId ?? earlier?.projectId;
  return projectId ? start({ workspace, projectId, userId: user.id }) : inNewProject(context, url, start);
}

/** The caller's latest harvest of the same pages, in a project that they may still edit. */
function lastHarvest(
  { workspace, user }: UserContext,
  coverage: string,
  projectId?: string | null,
): Promise<JobRow | null> {
  return workspace.prisma.job.findFirst({
    where: {
      kind: 'HARVEST',
      actorId: user.id,
      projectId: projectId ?? undefined,
      project: { members: { some: { userId: user.id, role: { not: 'VIEWER' } } } },
      input: { path: ['coverage'], equals: coverage },
    },
    orderBy: { position: 'desc' },
  });
}

function willDo({ input, state, createdAt }: JobRow, manner: string, maxAgeSeconds: number): boolean {
  const isFresh = state === 'DONE' && Date.now() - createdAt.getTime() < maxAgeSeconds * 1000;
  return HARVEST_INPUT.parse(input).manner === manner && (isFresh || UNFINISHED.includes(state));
}

/** If the harvest is refused, no empty project is left behind. */
async function inNewProject(
  { workspace, user }: UserContext,
  url: string,
  start: (actor: Actor) => Promise<JobRow>,
): Promise<JobRow> {
  await authorize(workspace, user, 'projectCreator', []);
  await workspace.web.fetcher.checkAllowed(url);
  const name = shortened(new URL(url).host.replace(/^www\./, ''), LONGEST_PROJECT_NAME);
  const { id: projectId } = await createProject(workspace.prisma, user.id, name);
  const actor = { workspace, projectId, userId: user.id };
  try {
    return await start(actor);
  } catch (error) {
    await deleteProject(actor);
    throw error;
  }
}
