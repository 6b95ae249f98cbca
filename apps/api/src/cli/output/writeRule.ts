import { pipeline } from 'node:stream/promises';
import type { Rule } from '../../engine/extraction/index.ts';
import type { OutputFile } from './OutputFile.ts';

export function writeRule(file: OutputFile, rule: Rule): Promise<void> {
  return file.write((out) => pipeline([`${JSON.stringify(rule, null, 2)}\n`], out));
}
