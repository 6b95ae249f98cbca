import { storable } from '../../database/storable.ts';
import { LimitError } from '../../engine/InputError.ts';

export const MAX_GIGABYTES = 20;
const MAX_FILES = 200_000;
const LONGEST_PATH_BYTES = 2000;

export function checkPath(path: string): string {
  if (Buffer.byteLength(path) <= LONGEST_PATH_BYTES) return storable(path);
  throw new LimitError(`A file’s path can have at most ${LONGEST_PATH_BYTES} bytes.`);
}

export function checkFileCount(count: number): void {
  if (count > MAX_FILES)
    throw new LimitError(`An upload can have at most ${MAX_FILES.toLocaleString('en')} files.`);
}
