import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { DatabaseSettings } from '../../database/connect.ts';
import { openDatabase, type Database } from '../../database/openDatabase.ts';
import { Web, type WebSettings } from '../../sources/crawling/Web.ts';
import { hostLeases } from '../crawls/frontier/hostLeases.ts';
import { THIS_WORKER } from '../jobs/workers.ts';
import { leaseTimes } from '../node/leaseTimes.ts';
import { Queue } from '../node/Queue.ts';
import { Vault } from '../node/Vault.ts';
import type { Workspace } from '../node/Workspace.ts';
import { EngineThreads } from '../threads/EngineThreads.ts';
import { FEATURES } from './features.ts';

export interface WorkspaceSettings extends DatabaseSettings, WebSettings {
  /** Encrypts sites' credentials. */
  secretKey?: string;
  /** False for a node that only answers requests. */
  jobs: boolean;
  /** The longest that the engine may take over one page. */
  pageSeconds?: number;
  leaseSeconds?: number;
  publicUrl: string;
  log: Logger;
}

export type OpenWorkspace = Workspace & Pick<Database, 'close'>;

/** Opens the database, and starts doing jobs if it is to. */
export async function openWorkspace(settings: WorkspaceSettings): Promise<OpenWorkspace> {
  const { jobs, publicUrl, log } = settings;
  const vault = new Vault(settings.dataFolder, settings.secretKey);
  const database = await openDatabase(settings, jobs ? THIS_WORKER : undefined);
  const times = leaseTimes(settings.leaseSeconds);
  const queueNames = FEATURES.flatMap(({ queues = [] }) => queues.map(({ name }) => name));
  const workspace: Workspace = {
    prisma: database.prisma,
    pool: database.pool,
    notifications: database.notifications,
    queue: await Queue.open(database, queueNames, log),
    leaseTimes: times,
    engine: new EngineThreads(
      new URL('thread.js', import.meta.url),
      FEATURES.flatMap(({ tasks }) => tasks ?? []),
      log,
      settings.pageSeconds,
    ),
    features: FEATURES,
    web: new Web(settings, hostLeases(database.prisma, times.partMs, log)),
    vault,
    log,
    publicUrl,
  };
  for (const { prepare } of FEATURES) await prepare?.(workspace);
  const stopping = new AbortController();
  const working = jobs ? work(workspace, stopping.signal) : [];

  return Object.assign(workspace, {
    async close() {
      stopping.abort();
      await Promise.all(working);
      await Promise.all([workspace.queue.close(), workspace.engine.close(), workspace.web.close()]);
      await database.close();
    },
  });
}

function work(workspace: Workspace, stopping: AbortSignal): Promise<void>[] {
  // Each queue, and each job under way, listens.
  setMaxListeners(0, stopping);
  const pollMs = workspace.leaseTimes.checkMs;
  return workspace.features.flatMap(({ queues = [], background = [] }) => [
    ...queues.map(({ name, places, run }) =>
      workspace.queue.work({ name, places, pollMs }, (entry) => run(workspace, entry, stopping), stopping),
    ),
    ...background.map((run) => run(workspace, stopping)),
  ]);
}
