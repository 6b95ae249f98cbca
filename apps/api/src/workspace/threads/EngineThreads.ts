import { MessageChannel } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { counted } from '../../engine/counted.ts';
import type { OnProgress } from '../../engine/Progress.ts';
import { INTERNAL_FAULT, Refusal } from '../Refusal.ts';
import { ALLOWANCES, type Allowance } from './allowances.ts';
import { watchProcessorTime } from './processorTime.ts';
import type { Answer, Task, TaskRequest, Tasks } from './Task.ts';
import { withTightHeaps } from './withTightHeaps.ts';

const IDLE_MS = 60_000;
const DEFAULT_PAGE_SECONDS = 30;

export interface TaskOptions {
  /** Ends the task's thread, wherever it is. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
  /** The time limit, as a multiple of the limit for one page. By default, that of the task's allowance. */
  timeMultiple?: number;
}

/** A task has hung or crashed. The same input would do so again. */
export class TaskFault extends Refusal {}

/** Keeps engine work off the thread that answers requests, and keeps its faults from all other work. */
export class EngineThreads {
  readonly #pool: Piscina;
  /** By the name of the task. Those with one allowance wait in one line. */
  readonly #lines = new Map<string, Allowance & { inLine: LimitFunction }>();
  readonly #log: Logger;
  readonly #pageSeconds: number;
  #closed = false;

  /** `entry` is the module that each thread runs. */
  constructor(entry: URL, declared: Tasks[], log: Logger, pageSeconds = DEFAULT_PAGE_SECONDS) {
    this.#pool = new Piscina({
      filename: entry.href,
      minThreads: 1,
      maxThreads: Object.values(ALLOWANCES).reduce((sum, { threads }) => sum + threads, 0),
      idleTimeout: IDLE_MS,
      recordTiming: false,
    });
    this.#log = log;
    this.#pageSeconds = pageSeconds;
    for (const [kind, allowance] of Object.entries(ALLOWANCES)) {
      const line = { ...allowance, inLine: pLimit(allowance.threads) };
      const tasks = declared.flatMap((tasks: Record<string, Task[]>) => tasks[kind] ?? []);
      for (const { name } of tasks) this.#lines.set(name, line);
    }
  }

  run<Input, Output>(
    task: Task<Input, Output>,
    input: NoInfer<Input>,
    options?: TaskOptions,
  ): Promise<Output> {
    return this.runNamed(task.name, input, options);
  }

  /** For a task that is known only by its name, as when another node has asked for it. */
  async runNamed<Output>(name: string, input: unknown, options: TaskOptions = {}): Promise<Output> {
    const line = this.#lines.get(name);
    if (!line) throw new Error(`No feature.ts declares the task "${name}".`);
    const seconds = this.#pageSeconds * (options.timeMultiple ?? line.timeMultiple);
    const work = (): Promise<Answer<Output>> => this.#onThread(name, input, seconds, options);
    const answer = await line.inLine(() => (line.isLarge ? withTightHeaps(work) : work()));
    if ('output' in answer) return answer.output;
    throw new Refusal(answer.code, answer.message);
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }

  async #onThread<Output>(
    name: string,
    input: unknown,
    seconds: number,
    { signal, onProgress }: TaskOptions,
  ): Promise<Answer<Output>> {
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
    const request: TaskRequest = { name, input, threadId, progressPort: channel?.port2 };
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
