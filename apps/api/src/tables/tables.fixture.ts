import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { writeTable, type Rows, type TableFormat } from './writeTable.ts';

export async function written(
  format: TableFormat,
  headers: string[],
  rows: Rows,
  dateHeaders?: string[],
): Promise<Buffer> {
  const out = new PassThrough();
  const [bytes] = await Promise.all([buffer(out), writeTable(format, { headers, dateHeaders }, rows, out)]);
  return bytes;
}
