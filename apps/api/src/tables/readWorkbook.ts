import { unzipSync } from 'fflate';
import { dateToSerial, readXlsx, type Sheet as Worksheet } from 'hucre';
import { format } from 'numfmt';
import { InputError, LimitError } from '../engine/InputError.ts';

/** Room for a tree of a hundred thousand pages. */
const MAX_UNPACKED_MEGABYTES = 50;
const MAX_DEFLATE_RATIO = 1032;
/** All that a spreadsheet keeps of a number. */
const DIGITS = 15;
/** How the reader refuses a sheet whose rows times its columns are more than 20 million. */
const TOO_MANY_CELLS = /^Sheet ".*" spans \d+ rows x \d+ columns/;

export interface Sheet {
  name: string;
  rows: string[][];
}

/** The sheets of an xlsx file that are not hidden, with each cell as it is shown: "£3.20", and not 3.2. */
export async function readWorkbook(name: string, bytes: Buffer): Promise<Sheet[]> {
  try {
    checkSize(name, bytes);
    const { sheets } = await readXlsx(bytes, {
      readStyles: true,
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
    return sheets.map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }));
  } catch (cause) {
    if (cause instanceof LimitError) throw cause;
    const span = cause instanceof Error && TOO_MANY_CELLS.exec(cause.message);
    if (span)
      throw new LimitError(`${name}: ${span[0]}, more than the limit of 20 million cells. Save it as CSV.`);
    throw new InputError(`${name} is damaged, or is not an xlsx workbook. Save it as xlsx or CSV.`, {
      cause,
    });
  }
}

/** A small file can stand for a vast workbook. This only reads the list of its parts. */
function checkSize(name: string, bytes: Buffer): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      // The reader holds a part to the size that it declares, unless that is zero.
      unpacked += originalSize || size * MAX_DEFLATE_RATIO;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED_MEGABYTES * 1e6) {
    throw new LimitError(
      `${name} unpacks to more than the limit of ${MAX_UNPACKED_MEGABYTES} MB. Save it as CSV.`,
    );
  }
}

function rowsOf({ rows, cells }: Worksheet): string[][] {
  return rows.map((values, row) =>
    values.map((value, column) =>
      typeof value === 'number' || value instanceof Date
        ? shownText(value, cells?.get(`${row},${column}`)?.style?.numFmt)
        : String(value ?? ''),
    ),
  );
}

function shownText(value: number | Date, pattern: string | undefined): string {
  if (value instanceof Date) {
    const days = dateToSerial(value);
    // East Asian spreadsheets have built-in formats for dates, which a file names but does not spell out.
    return shownText(days, pattern ?? (Number.isInteger(days) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss'));
  }
  // A spreadsheet would show an ISBN as 9.78E+12.
  if (!pattern || /^(General|@)$/i.test(pattern)) return String(Number(value.toPrecision(DIGITS)));
  return format(pattern, value, { throws: false });
}
