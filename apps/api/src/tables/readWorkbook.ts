import { parseA1Ref } from '@borgar/fx';
import { convertBinary, type Workbook } from '@borgar/xlsx-convert';
import { unzipSync } from 'fflate';
import { format, isDateFormat } from 'numfmt';
import { InputError, LimitError } from '../engine/InputError.ts';

/** Room for a tree of a hundred thousand pages. */
const MAX_UNPACKED_MEGABYTES = 50;
/** All that a spreadsheet keeps of a number. */
const DIGITS = 15;
/** Early spreadsheets for the Mac count days from 1904, and not from 1900. */
const DAYS_TO_1904 = 1462;

type Cell = Workbook['sheets'][number]['cells'][string];

export interface Sheet {
  name: string;
  rows: string[][];
}

/** The sheets of an xlsx file that are not hidden, with each cell as it is shown: "£3.20", and not 3.2. */
export async function readWorkbook(name: string, bytes: Buffer): Promise<Sheet[]> {
  try {
    checkSize(name, bytes);
    const workbook = await convertBinary(bytes, name, {
      skipStyledEmptyCells: true,
      reportUnsupported: false,
    });
    const shown = workbook.sheets.filter(({ hidden }) => !hidden);
    return shown.map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet.cells, workbook) }));
  } catch (cause) {
    if (cause instanceof LimitError) throw cause;
    throw new InputError(`${name} is damaged, or is not an xlsx workbook. Save it as xlsx or CSV.`, {
      cause,
    });
  }
}

/** A small file can stand for a vast workbook. This only reads the list of its parts. */
function checkSize(name: string, bytes: Buffer): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED_MEGABYTES * 1e6) {
    throw new LimitError(
      `${name} unpacks to more than the limit of ${MAX_UNPACKED_MEGABYTES} MB. Save it as CSV.`,
    );
  }
}

function rowsOf(cells: Record<string, Cell>, workbook: Workbook): string[][] {
  const rows: string[][] = [];
  for (const [reference, cell] of Object.entries(cells)) {
    const range = parseA1Ref(reference);
    if (range && 'range' in range)
      (rows[range.range.top ?? 0] ??= [])[range.range.left ?? 0] = shownText(cell, workbook);
  }
  return Array.from(rows, (row = []) => row);
}

function shownText({ v: value, s: style = 0 }: Cell, { styles, calculationProperties }: Workbook): string {
  if (typeof value !== 'number') return String(value ?? '');
  const pattern = styles?.[style]?.numberFormat ?? 'General';
  // A spreadsheet would show an ISBN as 9.78E+12.
  if (/^(General|@)$/i.test(pattern)) return String(Number(value.toPrecision(DIGITS)));
  const days = calculationProperties?.epoch === 1904 && isDateFormat(pattern) ? DAYS_TO_1904 : 0;
  return format(pattern, value + days, { throws: false });
}
