import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { writeTable, type Rows, type TableFormat } from './writeTable.ts';

export async function written(format: TableFormat, headers: string[], rows: Rows): Promise<Buffer> {
  const out = new PassThrough();
  const [bytes] = await Promise.all([buffer(out), writeTable(format, headers, rows, out)]);
  return bytes;
}
