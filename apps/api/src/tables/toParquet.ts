import { ByteWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import type { CellType } from '../engine/values/CellType.ts';
import { millisecondsOf } from '../engine/values/millisecondsOf.ts';
import { cellText, type CellValue } from './cells.ts';
import type { Batches, Heading } from './writeTable.ts';

/** A row group is held in memory and encoded in one go. It ends at whichever of these comes first. */
const CELLS_IN_A_GROUP = 100_000;
const CHARACTERS_IN_A_GROUP = 8_000_000;

const PRIMITIVES = {
  text: { type: 'BYTE_ARRAY', converted_type: 'UTF8' },
  number: { type: 'DOUBLE' },
  integer: { type: 'INT64' },
  boolean: { type: 'BOOLEAN' },
  date: { type: 'INT64', converted_type: 'TIMESTAMP_MILLIS' },
} as const;

/** The bytes of a Parquet file, a row group at a time. Its schema follows from the heading alone, so every run has the same. */
export async function* toParquet({ headers, types }: Heading, batches: Batches): AsyncGenerator<Uint8Array> {
  const columns = headers.map((name) => ({ name, type: types?.get(name) ?? 'text' }));
  const schema = [
    { name: 'root', num_children: columns.length },
    ...columns.flatMap(({ name, type }) => schemaOf(name, type)),
  ];
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema, createdBy: 'Siteloom' });
  let group: CellValue[][] = [];
  let characters = 0;

  async function writeGroup(): Promise<void> {
    const columnData = columns.map(({ name, type }, column) => ({
      name,
      data: group.map((row) => valueAs(type, row[column], name)),
    }));
    await parquet.write({ columnData, rowGroupSize: CELLS_IN_A_GROUP });
    [group, characters] = [[], 0];
  }
  function takeBytes(): Uint8Array {
    const bytes = writer.getBytes().slice();
    writer.index = 0;
    return bytes;
  }

  for await (const rows of batches) {
    for (const row of rows) {
      group.push(row);
      for (const value of row) if (typeof value === 'string') characters += value.length;
      if (group.length * columns.length < CELLS_IN_A_GROUP && characters < CHARACTERS_IN_A_GROUP) continue;
      await writeGroup();
      yield takeBytes();
    }
  }
  await writeGroup();
  await parquet.finish();
  yield takeBytes();
}

/** A column and what lies within it, depth first, as Parquet lists them. */
function schemaOf(name: string, type: CellType): SchemaElement[] {
  const optional = { name, repetition_type: 'OPTIONAL' } as const;
  if (typeof type === 'string') return [{ ...optional, ...PRIMITIVES[type] }];
  if ('listOf' in type) {
    return [
      { ...optional, converted_type: 'LIST', num_children: 1 },
      { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
      ...schemaOf('element', type.listOf),
    ];
  }
  const parts = Object.entries(type.parts);
  return [{ ...optional, num_children: parts.length }, ...parts.flatMap((part) => schemaOf(...part))];
}

function valueAs(type: CellType, value: CellValue | undefined, header: string): unknown {
  if (value === null || value === undefined) return null;
  if (type === 'text') return typeof value === 'string' ? value : cellText(value);
  if (type === 'date' && typeof value === 'string') return BigInt(millisecondsOf(value));
  if (type === 'integer' && typeof value === 'number') return BigInt(value);
  if (typeof value === type) return value;
  if (typeof type === 'object' && 'listOf' in type)
    return [value].flat().map((item) => valueAs(type.listOf, item, header));
  if (typeof type === 'object' && typeof value === 'object' && !Array.isArray(value)) {
    const parts = Object.entries(type.parts);
    return Object.fromEntries(parts.map(([name, part]) => [name, valueAs(part, value[name], header)]));
  }
  throw new Error(`The column "${header}" has the type ${JSON.stringify(type)}, and a value of another.`);
}
