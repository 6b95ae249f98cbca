import { InputError } from '../../engine/InputError.ts';
import { printable } from './printable.ts';

const FILE_FAULTS = new Map([
  ['ENOENT', 'does not exist. Check its spelling.'],
  ['ENOTDIR', 'does not exist: a part of its path is a file, not a folder.'],
  ['EISDIR', 'is a folder. Give a file.'],
  ['EACCES', 'is closed to this user. Check its permissions.'],
  ['EPERM', 'is closed to this user. Check its permissions.'],
  ['EBUSY', 'is open in another program. Close it there.'],
  ['EROFS', 'is on a disk that is read-only.'],
  ['ENOSPC', 'cannot be written, as the disk is full.'],
]);

/** An error in words, with no stack trace. */
export function describeError(error: unknown): string {
  if (error instanceof InputError) return printable(error.message);
  const cause = error instanceof Error ? error.message : String(error);
  return printable(`${cause} (set SITELOOM_DEBUG=1 to see where this happened)`);
}

/** Turns an error from the file system into one that names the file as the user did. Others stay as they are. */
export function fileError(path: string, error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  const fault = FILE_FAULTS.get(String(error.code)) ?? `cannot be used (${error.message}).`;
  return new InputError(`${path} ${fault}`, { cause: error });
}
