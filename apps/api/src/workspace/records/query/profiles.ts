import { Prisma } from '../../../database/generated/client.ts';
import { countEach, top } from '../../../engine/statistics.ts';
import type { Scalar } from '../../../engine/values/Reading.ts';
import { tableOf } from '../storage/recordTable.ts';
import type { RunColumn } from '../storage/RunColumn.ts';
import { numericKey, valueOfKey } from '../storage/sortKeys.ts';
import { unpackCells, type StoredCell, type StoredCells } from '../storage/storedCells.ts';
import type { Selection } from './Selection.ts';

const { empty, sql } = Prisma;

/** The sample's size. It gives percentages to within a point or two, however large the table. */
export const PROFILE_SAMPLE = 4000;
export const MAX_BARS = 12;

export interface HistogramBar {
  from: Scalar;
  to: Scalar;
  share: number;
}

export interface Profile {
  column: RunColumn;
  fill: number;
  flagged: number;
  bars: HistogramBar[];
}

/** What each column holds, at a glance. `count` is the size of the selection. */
export async function profileColumns(
  { prisma, run, columns, filter }: Selection,
  count: number,
): Promise<Profile[]> {
  const percent = (100 * PROFILE_SAMPLE) / count;
  const sample = percent < 100 ? sql`TABLESAMPLE SYSTEM (${percent}::float4) REPEATABLE (0)` : empty;
  const [{ json }] = await prisma.$queryRaw<{ json: string | null }[]>`
    SELECT json_agg(found)::text AS json
    FROM (SELECT "values", notes FROM ${tableOf(run)} record ${sample} WHERE ${filter}) found`;
  const stored: StoredCells[] = JSON.parse(json ?? '[]');
  const rows = stored.map(unpackCells);
  return columns.map((column) =>
    profileOf(
      column,
      rows.map((cells) => cells[column.index]),
    ),
  );
}

function profileOf(column: RunColumn, cells: StoredCell[]): Profile {
  const shareOf = (some: unknown[]): number => some.length / Math.max(cells.length, 1);
  const items = cells.map(({ value }) => [value].flat().filter((item) => item !== null));
  const isScale = ['number', 'money', 'date'].includes(column.type);
  return {
    column,
    fill: shareOf(items.filter(({ length }) => length > 0)),
    flagged: shareOf(cells.filter(({ flag }) => flag)),
    bars: isScale ? histogramOf(items.flat().map(numericKey), column) : commonestOf(items.flat()),
  };
}

function histogramOf(keys: number[], { type }: RunColumn): HistogramBar[] {
  if (keys.length === 0) return [];
  const sorted = Float64Array.from(keys).sort();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const width = (most - least) / MAX_BARS;
  const counts = new Array<number>(width > 0 ? MAX_BARS : 1).fill(0);
  for (const key of keys) counts[Math.min(Math.floor((key - least) / (width || 1)), counts.length - 1)]++;
  const edge = (bar: number): Scalar => valueOfKey(bar === counts.length ? most : least + bar * width, type);
  return counts.map((count, bar) => ({ from: edge(bar), to: edge(bar + 1), share: count / keys.length }));
}

function commonestOf(values: Scalar[]): HistogramBar[] {
  return top([...countEach(values)], MAX_BARS, ([, count]) => count).map(([value, count]) => ({
    from: value,
    to: value,
    share: count / values.length,
  }));
}
