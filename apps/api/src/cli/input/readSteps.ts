import { InputError } from '../../engine/InputError.ts';
import { parseSteps } from '../../engine/steps/parseSteps.ts';
import type { Steps } from '../../engine/steps/Step.ts';
import { parseJson } from '../../tables/parseJsonRows.ts';
import { decodeUnicode } from '../../tables/readTable.ts';
import { readSmallFile } from './readSmallFile.ts';

export async function readSteps(path: string): Promise<Steps> {
  const json = parseJson(path, decodeUnicode(path, await readSmallFile(path, 'steps')));
  try {
    return parseSteps(json);
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}
