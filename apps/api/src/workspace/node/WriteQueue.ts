import { EventEmitter, once } from 'node:events';
import pLimit from 'p-limit';
import { perNode } from './perNode.ts';
import type { Workspace } from './Workspace.ts';

/**
 * One transaction writes, and one waits for the lock. The rest wait without a connection, so a busy project cannot use up
 * the pool.
 */
const OPEN_AT_ONCE = 2;

/** The transactions that one node has under way in one project. */
export class WriteQueue {
  readonly #inTurn = pLimit(OPEN_AT_ONCE);
  /** Any number of callers may be waiting in `untilIdle`. */
  readonly #events = new EventEmitter().setMaxListeners(0);
  #length = 0;

  async add<Result>(write: () => Promise<Result>): Promise<Result> {
    this.#length++;
    try {
      return await this.#inTurn(write);
    } finally {
      if (--this.#length === 0) this.#events.emit('empty');
    }
  }

  /** Waits until no transaction is under way, but no longer than this. */
  async untilIdle(milliseconds: number): Promise<void> {
    if (this.#length === 0) return;
    await once(this.#events, 'empty', { signal: AbortSignal.timeout(milliseconds) }).catch(() => {});
  }
}

const queuesOf = perNode(() => new Map<string, WriteQueue>());

export function writeQueueOf(workspace: Workspace, projectId: string): WriteQueue {
  const queues = queuesOf(workspace);
  const queue = queues.get(projectId) ?? new WriteQueue();
  queues.set(projectId, queue);
  return queue;
}
