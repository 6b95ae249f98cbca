import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { CellType } from '../engine/values/CellType.ts';
import { writeTable, type Rows, type TableFormat } from './writeTable.ts';

export async function written(
  format: TableFormat,
  headers: string[],
  rows: Rows,
  types: Record<string, CellType> = {},
): Promise<Buffer> {
  const out = new PassThrough();
  const [bytes] = await Promise.all([
    buffer(out),
    writeTable(format, { headers, types: new Map(Object.entries(types)) }, rows, out),
  ]);
  return bytes;
}
