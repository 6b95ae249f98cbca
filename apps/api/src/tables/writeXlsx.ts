/// <reference lib="dom.asynciterable" />

import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { cellRef, writeXlsxStream, type CellValue as XlsxValue, type ColumnDef } from 'hucre/xlsx';
import { itemTypeOf } from '../engine/values/CellType.ts';
import { cellText, type CellValue } from './cells.ts';
import type { Batches, Heading } from './writeTable.ts';
import { checkXlsxCell, checkXlsxSize, checkXlsxWidth } from './xlsxLimits.ts';

/** A spreadsheet has no time zones, so a time stands as the page gave it. Its calendar is wrong before March 1900. */
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d:\d\d)?/;
const FIRST_DATE = '1900-03-01';
/** Wide enough for a time, which would otherwise show as ####. */
const COLUMN_WIDTH = 20;

/** Streams a workbook of one sheet, whose header stays in view. Text is typed as text, so none of it can be a formula. */
export async function writeXlsx(heading: Heading, batches: Batches, out: Writable): Promise<void> {
  const { headers, types } = heading;
  const columns = headers.map((): ColumnDef => ({ width: COLUMN_WIDTH }));
  const holdsDates = headers.map((header) => itemTypeOf(types?.get(header)) === 'date');
  let rowCount = 0;

  function toCell(value: CellValue, column: number): XlsxValue {
    // A list of one keeps its item's type.
    const sole = Array.isArray(value) && value.length === 1 ? value[0] : value;
    if (typeof sole === 'number' || typeof sole === 'boolean') return sole;
    const [, day, time] = (holdsDates[column] && typeof sole === 'string' && ISO_DATE.exec(sole)) || [];
    const isDate = rowCount > 0 && day !== undefined && day >= FIRST_DATE;
    // The writer has formats for columns only, and looks them up for each row as it comes.
    columns[column].numFmt = isDate && time ? 'yyyy-mm-dd hh:mm:ss' : undefined;
    if (isDate) return new Date(time ? `${day}${time}Z` : day);

    const text = cellText(sole);
    checkXlsxCell(text.length, cellRef(rowCount, column));
    // In a workbook, _x0041_ stands for "A", unless its first underscore is itself escaped.
    return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') || null;
  }

  async function* sheetRows(): AsyncGenerator<XlsxValue[]> {
    checkXlsxWidth(headers.length);
    yield headers.map(toCell);
    for await (const rows of batches) {
      for (const row of rows) {
        checkXlsxSize(++rowCount);
        yield row.map(toCell);
      }
    }
  }

  await pipeline(writeXlsxStream(sheetRows(), { name: 'Siteloom', columns, freezePane: { rows: 1 } }), out);
}
