import { accessSync, constants, mkdirSync, readdirSync, statSync } from 'node:fs';
import { InputError } from '../../engine/InputError.ts';
import { fileError } from './describeError.ts';

/** Makes the folder if need be, and lists it. */
export function openFolder(path: string): string[] {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`${path} is a file. Give --out the name of a folder.`);
    }
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    return readdirSync(path);
  } catch (error) {
    throw fileError(path, error);
  }
}
