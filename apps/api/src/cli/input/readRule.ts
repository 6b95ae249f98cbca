import type { Rule } from '../../engine/extraction/index.ts';
import { parseRule } from '../../engine/extraction/rules/parseRule.ts';
import { InputError } from '../../engine/InputError.ts';
import { decodeUnicode } from '../../tables/readTable.ts';
import { readSmallFile } from './readSmallFile.ts';

export async function readRule(path: string): Promise<Rule> {
  const text = decodeUnicode(path, await readSmallFile(path, 'a rule'));
  try {
    return parseRule(JSON.parse(text));
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(
      `${path} is not a rule, as it is not JSON. Make one with "siteloom learn" or "siteloom discover --save".`,
    );
  }
}
