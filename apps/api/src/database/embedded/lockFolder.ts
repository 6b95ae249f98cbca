import { tryLock } from 'fs-native-extensions';
import { closeSync, existsSync, openSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../engine/InputError.ts';

/** A server that has just been stopped or killed needs a moment to let go. */
const MAX_WAIT_MS = 2000;
const RETRY_MS = 50;

/**
 * Holds a folder until the descriptor is closed or this process ends, however it ends: the lock is the system's.
 * PGlite has none of its own, and two of it in one folder lose each other's writes.
 */
export async function lockFolder(folder: string): Promise<number> {
  const descriptor = openLock(folder);
  const deadline = Date.now() + MAX_WAIT_MS;
  while (!tryLock(descriptor)) {
    if (Date.now() > deadline) {
      throw new InputError(
        `Another Siteloom server is using ${folder}. Stop it, or give this one another folder with --data.`,
      );
    }
    await sleep(RETRY_MS);
  }
  return descriptor;
}

export function isLocked(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const descriptor = openLock(folder);
  const locked = !tryLock(descriptor);
  closeSync(descriptor);
  return locked;
}

function openLock(folder: string): number {
  return openSync(path.join(folder, 'lock'), 'a+', 0o600);
}
