// What a worker thread runs. It loads only the files named `…Tasks`, as the features would bring the whole server along.

import { readdirSync } from 'node:fs';
import os from 'node:os';
import { sep } from 'node:path';
import { InputError } from '../../engine/InputError.ts';
import { codeOf } from '../Refusal.ts';
import { ownThreadId } from '../threads/processorTime.ts';
import type { Answer, Task, TaskRequest } from '../threads/Task.ts';

// When cores are short, answering requests comes first. Only on Linux has a thread a priority of its own.
if (process.platform === 'linux')
  os.setPriority(Math.min(os.getPriority() + 10, os.constants.priority.PRIORITY_LOW));

const THREAD_ID = ownThreadId();

const files = readdirSync(new URL('..', import.meta.url), { recursive: true, encoding: 'utf8' });
const stems = files.flatMap((file) => /^(.*)Tasks\.js$/.exec(file.replaceAll(sep, '/'))?.[1] ?? []);
// The build bundles all the files that this pattern matches.
const modules = await Promise.all(stems.map((stem) => import(`../${stem}Tasks.js`)));
const tasks: Record<string, Task<unknown, unknown>> = Object.assign({}, ...modules);

export default function runTask({ name, input, threadId, progressPort }: TaskRequest): Answer<unknown> {
  Atomics.store(threadId, 0, THREAD_ID);
  try {
    return { output: tasks[name](input, (progress) => progressPort?.postMessage(progress)) };
  } catch (error) {
    if (error instanceof InputError) return { code: codeOf(error), message: error.message };
    throw error;
  }
}
