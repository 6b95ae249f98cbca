import type { Logger } from 'pino';
import type { Database } from '../database/openDatabase.ts';
import type { Robots } from '../sources/fetching/Robots.ts';
import type { Web } from '../sources/Web.ts';
import type { SignInLimit } from './accounts/SignInLimit.ts';
import type { Vault } from './crawls/Vault.ts';
import type { Feature } from './Feature.ts';
import type { JobQueue } from './jobs/JobQueue.ts';
import type { EngineThreads } from './threads/EngineThreads.ts';

/** What one running node has for all its projects. */
export interface Workspace extends Pick<Database, 'prisma' | 'pool' | 'notifications'> {
  engine: EngineThreads;
  features: Feature[];
  web: Web;
  robots(): Robots;
  vault: Vault;
  queue: JobQueue;
  signInLimit: SignInLimit;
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
