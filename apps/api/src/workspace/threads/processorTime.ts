// Tasks are limited by processor time, since a limit by the clock would fail good pages on a busy machine. After Node 20,
// `worker.cpuUsage()` can replace most of this file.

import { Procfs } from '@stroncium/procfs';
import { existsSync, readlinkSync } from 'node:fs';
import { basename } from 'node:path';

/** Only Linux tells of a single thread. Elsewhere the whole process stands for each of them. */
const OWN_THREAD = '/proc/thread-self';
export const WHOLE_PROCESS = -1;
const TICKS_IN_A_SECOND = 100;

export function ownThreadId(): number {
  return existsSync(OWN_THREAD) ? Number(basename(readlinkSync(OWN_THREAD))) : WHOLE_PROCESS;
}

/** NaN once the thread has ended. */
function processorSeconds(threadId: number): number {
  if (threadId === WHOLE_PROCESS) {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  }
  try {
    const { userTicks, kernelTicks } = new Procfs('/proc/self/task').processStat(threadId);
    return (userTicks + kernelTicks) / TICKS_IN_A_SECOND;
  } catch {
    return NaN;
  }
}

/** Calls `onSpent` when a task has had so many seconds. `threadId` is 0 until it begins. Gives a function that stops the watch. */
export function watchProcessorTime(threadId: Int32Array, seconds: number, onSpent: () => void): () => void {
  let [spent, last] = [0, NaN];
  const timer = setInterval(() => {
    const id = Atomics.load(threadId, 0);
    const now = id === 0 ? NaN : processorSeconds(id);
    // The whole process may use several cores, but one task cannot use more than a second each second.
    spent += Math.min(now - last, 1) || 0;
    last = now;
    if (spent >= seconds) onSpent();
  }, 1000);
  return () => clearInterval(timer);
}
