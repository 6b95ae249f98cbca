import type { Logger } from 'pino';
import type { DatabaseSettings } from '../../database/connect.ts';
import { openDatabase, type Database } from '../../database/openDatabase.ts';
import { Web, type WebSettings } from '../../sources/Web.ts';
import { hostLeases } from '../crawls/frontier/hostLeases.ts';
import { startWorker } from '../jobs/startWorker.ts';
import { THIS_WORKER } from '../jobs/workers.ts';
import { Vault } from '../node/Vault.ts';
import type { Workspace } from '../node/Workspace.ts';
import { JobQueue } from '../queue/JobQueue.ts';
import { EngineThreads } from '../threads/EngineThreads.ts';
import { FEATURES } from './features.ts';

export interface WorkspaceSettings extends DatabaseSettings, WebSettings {
  /** Encrypts sites' credentials. */
  secretKey?: string;
  /** False for a node that only answers requests. */
  jobs: boolean;
  /** The longest that the engine may take over one page. */
  pageSeconds?: number;
  publicUrl: string;
  log: Logger;
}

export type OpenWorkspace = Workspace & Pick<Database, 'close'>;

/** Opens the database, and starts doing jobs if it is to. */
export async function openWorkspace(settings: WorkspaceSettings): Promise<OpenWorkspace> {
  const { jobs, publicUrl, log } = settings;
  const vault = new Vault(settings.dataFolder, settings.secretKey);
  const database = await openDatabase(settings, jobs ? THIS_WORKER : undefined);
  const workspace: Workspace = {
    prisma: database.prisma,
    pool: database.pool,
    notifications: database.notifications,
    queue: await JobQueue.open(database, log),
    engine: new EngineThreads(
      new URL('thread.js', import.meta.url),
      FEATURES.flatMap(({ tasks }) => tasks ?? []),
      log,
      settings.pageSeconds,
    ),
    features: FEATURES,
    web: new Web(settings, hostLeases(database.prisma, log)),
    vault,
    log,
    publicUrl,
  };
  const stopWorker = jobs ? startWorker(workspace) : undefined;

  return Object.assign(workspace, {
    async close() {
      await stopWorker?.();
      await Promise.all([workspace.queue.close(), workspace.engine.close(), workspace.web.close()]);
      await database.close();
    },
  });
}
