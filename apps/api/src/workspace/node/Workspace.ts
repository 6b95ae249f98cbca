import type { Logger } from 'pino';
import type { ClassType } from 'type-graphql';
import type { Database } from '../../database/openDatabase.ts';
import type { Web } from '../../sources/crawling/Web.ts';
import type { EngineThreads } from '../threads/EngineThreads.ts';
import type { Tasks } from '../threads/Task.ts';
import type { LeaseTimes } from './leaseTimes.ts';
import type { Queue, QueueEntry } from './Queue.ts';
import type { Vault } from './Vault.ts';

/** What one running node has for all its projects. */
export interface Workspace extends Pick<Database, 'prisma' | 'pool' | 'notifications'> {
  engine: EngineThreads;
  features: Feature[];
  web: Web;
  vault: Vault;
  queue: Queue;
  leaseTimes: LeaseTimes;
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

export interface QueueHandler {
  name: string;
  /** How many entries one worker runs at a time. */
  places: number;
  /** It completes, fails or replaces the entry. If it throws, the entry stays taken until it expires. */
  run(workspace: Workspace, entry: QueueEntry, stopping: AbortSignal): Promise<void>;
}

/**
 * What a folder of the workspace adds to a node, as declared in its `feature.ts`.
 * A folder that calls on those above it adds its own field here, with `declare module`: `jobs` and `changes` are two such.
 */
export interface Feature {
  resolvers?: ClassType[];
  tasks?: Tasks;
  queues?: QueueHandler[];
  /** Run once as a node opens, before it takes any work. */
  prepare?: (workspace: Workspace) => Promise<void>;
  /** Work that no job asks for, which each worker does until the signal is given. */
  background?: ((workspace: Workspace, signal: AbortSignal) => Promise<void>)[];
}
