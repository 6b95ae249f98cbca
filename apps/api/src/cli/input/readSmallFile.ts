import { createReadStream } from 'node:fs';
import { LimitError } from '../../engine/InputError.ts';
import { tooLarge } from '../../sources/limits.ts';
import { readCapped } from '../../sources/readCapped.ts';
import { fileError } from '../output/describeError.ts';

/** Room for a correction to each of a hundred thousand pages. */
const MAX_BYTES = 20_000_000;

/** Reads a file of examples, corrections or a rule, which is held in memory whole. */
export async function readSmallFile(path: string, kind: string): Promise<Buffer> {
  const bytes = await readCapped(createReadStream(path), MAX_BYTES).catch((error: unknown) => {
    throw fileError(path, error);
  });
  if (!bytes) throw new LimitError(`${path} cannot be read as ${kind}. ${tooLarge(MAX_BYTES)}`);
  return bytes;
}
