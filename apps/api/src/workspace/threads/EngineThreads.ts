import { MessageChannel } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { counted } from '../../engine/counted.ts';
import type { OnProgress } from '../../engine/Progress.ts';
import { INTERNAL_FAULT, Refusal } from '../Refusal.ts';
import { ALLOWANCES, allowanceOf, type Allowance } from './allowances.ts';
import { watchProcessorTime } from './processorTime.ts';
import type { InputOf, OutputOf, TaskName } from './tasks.ts';
import type { Answer, Request } from './thread.ts';
import { withTightHeaps } from './withTightHeaps.ts';

const IDLE_MS = 60_000;
const DEFAULT_PAGE_SECONDS = 30;

export interface TaskOptions {
  /** Ends the task's thread, wherever it is. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
  /** Its limit of time as a multiple of that for one page, if not its allowance's. */
  patience?: number;
}

/** A task has hung or crashed. The same input would do so again. */
export class TaskFault extends Refusal {}

/** Keeps engine work off the thread that answers requests, and keeps its faults from all other work. */
export class EngineThreads {
  readonly #pool = new Piscina({
    filename: new URL('thread.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: ALLOWANCES.reduce((sum, { threads }) => sum + threads, 0),
    idleTimeout: IDLE_MS,
    recordTiming: false,
  });
  readonly #lines = new Map<Allowance, LimitFunction>();
  readonly #log: Logger;
  readonly #pageSeconds: number;
  #closed = false;

  constructor(log: Logger, pageSeconds = DEFAULT_PAGE_SECONDS) {
    this.#log = log;
    this.#pageSeconds = pageSeconds;
  }

  async run<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    options: TaskOptions = {},
  ): Promise<OutputOf<Name>> {
    const allowance = allowanceOf(name);
    const inLine = this.#lines.get(allowance) ?? pLimit(allowance.threads);
    this.#lines.set(allowance, inLine);
    const seconds = this.#pageSeconds * (options.patience ?? allowance.patience);
    const work = (): Promise<Answer<OutputOf<Name>>> => this.#onThread(name, input, seconds, options);
    const answer = await inLine(() => (allowance.isLarge ? withTightHeaps(work) : work()));
    if ('output' in answer) return answer.output;
    throw new Refusal(answer.code, answer.message);
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }

  async #onThread<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    seconds: number,
    { signal, onProgress }: TaskOptions,
  ): Promise<Answer<OutputOf<Name>>> {
    signal?.throwIfAborted();
    const end = new AbortController();
    const endThread = (): void => end.abort();
    signal?.addEventListener('abort', endThread);

    const threadId = new Int32Array(new SharedArrayBuffer(4));
    let isSpent = false;
    const stopWatching = watchProcessorTime(threadId, seconds, () => {
      isSpent = true;
      endThread();
    });

    const channel = onProgress && new MessageChannel();
    if (onProgress) channel?.port1.on('message', onProgress);
    const request: Request<Name> = { name, input, threadId, progressPort: channel?.port2 };
    try {
      return await this.#pool.run(request, {
        signal: end.signal,
        transferList: channel ? [channel.port2] : [],
      });
    } catch (error) {
      if (signal?.aborted || this.#closed) throw error;
      if (isSpent)
        throw new TaskFault(
          'LIMIT',
          `It was given up after ${counted(seconds, 'second')}, which is as long as this may take.`,
        );
      if (error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new TaskFault('LIMIT', 'It was given up, as it needs more memory than a thread may have.');
      this.#log.error(error, `The task "${name}" crashed.`);
      throw new TaskFault('INTERNAL_SERVER_ERROR', INTERNAL_FAULT);
    } finally {
      stopWatching();
      signal?.removeEventListener('abort', endThread);
      channel?.port1.close();
    }
  }
}
