import type { Logger } from 'pino';
import type { ClassType } from 'type-graphql';
import type { Database } from '../../database/openDatabase.ts';
import type { Web } from '../../sources/Web.ts';
import type { JobQueue } from '../queue/JobQueue.ts';
import type { EngineThreads } from '../threads/EngineThreads.ts';
import type { Tasks } from '../threads/Task.ts';
import type { Vault } from './Vault.ts';

/** What one running node has for all its projects. */
export interface Workspace extends Pick<Database, 'prisma' | 'pool' | 'notifications'> {
  engine: EngineThreads;
  features: Feature[];
  web: Web;
  vault: Vault;
  queue: JobQueue;
  log: Logger;
  /** The origin that people reach the server at. */
  publicUrl: string;
}

/** Someone at work in a project. */
export interface Actor {
  workspace: Workspace;
  projectId: string;
  userId: string;
}

/**
 * What a folder of the workspace adds to a node, as declared in its `feature.ts`.
 * A folder that calls on those above it adds its own field here, with `declare module`: `jobs` and `changes` are two such.
 */
export interface Feature {
  resolvers?: ClassType[];
  tasks?: Tasks;
  /** Work that no job asks for, which each worker does until the signal is given. */
  background?: ((workspace: Workspace, signal: AbortSignal) => Promise<void>)[];
}
