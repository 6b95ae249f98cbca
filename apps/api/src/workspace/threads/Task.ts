import type { MessagePort } from 'node:worker_threads';
import type { OnProgress } from '../../engine/Progress.ts';
import type { RefusalCode } from '../Refusal.ts';
import type { ALLOWANCES } from './allowances.ts';

/** Engine work that runs on a thread. It takes and gives plain data, and is exported by a file named `…Tasks.ts`. */
export type Task<Input = never, Output = unknown> = (input: Input, onProgress: OnProgress) => Output;

/** A subject's tasks, by the allowance that they run under. */
export type Tasks = Partial<Record<keyof typeof ALLOWANCES, Task[]>>;

export interface TaskRequest {
  /** The name of the task's function. */
  name: string;
  input: unknown;
  /** Filled in when the task begins. */
  threadId: Int32Array;
  progressPort?: MessagePort;
}

/** A thrown error loses its class between threads, so a refusal travels as data. */
export type Answer<Output> = { output: Output } | { code: RefusalCode; message: string };
