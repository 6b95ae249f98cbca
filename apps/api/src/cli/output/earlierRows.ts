import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { InputError } from '../../engine/InputError.ts';
import { readTable } from '../../tables/readTable.ts';

const ROWS = z.record(z.string(), z.unknown()).array();

/** The rows of a table that a command wrote. A file that is missing, or is no such table, has none. */
export async function earlierRows(path: string, keyColumn: string): Promise<Record<string, unknown>[]> {
  const bytes = await readFile(path).catch(() => Buffer.alloc(0));
  try {
    // `readTable` is for what people write, and refuses a cell that has parts.
    const start = bytes.toString('latin1', 0, 1);
    if (start === '[') return ROWS.parse(JSON.parse(bytes.toString()));
    if (start === '{') return ROWS.parse(JSON.parse(`[${bytes.toString().trim().split('\n').join()}]`));
    return (await readTable(path, bytes, keyColumn)).map(({ values }) => values);
  } catch (error) {
    if (error instanceof InputError || error instanceof SyntaxError || error instanceof z.ZodError) return [];
    throw error;
  }
}
