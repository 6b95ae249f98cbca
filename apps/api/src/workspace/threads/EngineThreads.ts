import os from 'node:os';
import v8 from 'node:v8';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { OnProgress } from '../../engine/Progress.ts';
import { Refusal } from '../Refusal.ts';
import type { InputOf, OutputOf, TaskName } from './tasks.ts';
import type { Answer, Request } from './thread.ts';

/** More than the cores, so that a drill down does not wait behind long jobs. */
const MOST_THREADS = Math.min(os.availableParallelism(), 14) + 2;
const IDLE_MS = 60_000;

// Left to itself, V8 lets a heap grow to four times what is live: gigabytes of garbage when a large tree is inferred.
v8.setFlagsFromString('--heap-growing-percent=30');

export interface TaskOptions {
  /** Ends the task's thread, wherever it is. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** Keeps engine work off the thread that answers requests. */
export class EngineThreads {
  readonly #pool = new Piscina({
    filename: new URL('thread.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: MOST_THREADS,
    idleTimeout: IDLE_MS,
  });

  async run<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    { signal, onProgress }: TaskOptions = {},
  ): Promise<OutputOf<Name>> {
    const channel = onProgress && new MessageChannel();
    if (onProgress) channel?.port1.on('message', onProgress);
    const request: Request<Name> = { name, input, progressPort: channel?.port2 };
    try {
      const transferList = channel ? [channel.port2] : [];
      const answer: Answer<OutputOf<Name>> = await this.#pool.run(request, { signal, transferList });
      if ('output' in answer) return answer.output;
      throw new Refusal(answer.code, answer.message);
    } finally {
      channel?.port1.close();
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
