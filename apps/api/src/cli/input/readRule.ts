import type { Rule } from '../../engine/extraction/index.ts';
import { parseRule } from '../../engine/extraction/rules/parseRule.ts';
import { InputError } from '../../engine/InputError.ts';
import { parseJson } from '../../tables/parseJsonRows.ts';
import { decodeUnicode } from '../../tables/readTable.ts';
import { readSmallFile } from './readSmallFile.ts';

export async function readRule(path: string): Promise<Rule> {
  const text = decodeUnicode(path, await readSmallFile(path, 'a rule'));
  if (!text.includes('"version"')) {
    throw new InputError(
      `${path} is not a rule. Make one with "siteloom learn" or "siteloom discover --save".`,
    );
  }
  const json = parseJson(path, text);
  try {
    return parseRule(json);
  } catch (error) {
    if (error instanceof InputError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}
