import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants } from 'node:zlib';
import { escapeUTF8 } from 'entities/escape';
import { ZipFile } from 'yazl';
import { LimitError } from '../engine/InputError.ts';
import { cellText, type CellValue } from './cells.ts';
import type { Batches, Heading } from './writeTable.ts';

/** Excel's own limits. It calls a file that passes them damaged. */
const MAX_ROWS = 1_048_576;
const MAX_COLUMNS = 16_384;
const MAX_CELL_LENGTH = 32_767;

/** Text that needs no escape, and has no whitespace for a reader to trim. */
const PLAIN = /^(?! )[^&<>_\n\t]*(?<! )$/;

/** A spreadsheet has no time zones, so a time stands as the page gave it. Its calendar is wrong before March 1900. */
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d:\d\d)?/;
const FIRST_DATE = '1900-03-01';
const DAY_ZERO = Date.parse('1899-12-30');
const DAY_MS = 86_400_000;
/** Their places among the `cellXfs` of the styles. */
const [DATE_STYLE, TIME_STYLE] = [1, 2];

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** What ECMA-376 requires around one sheet. */
const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${MEDIA_TYPE}.sheet.main+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${MEDIA_TYPE}.worksheet+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${MEDIA_TYPE}.styles+xml"/>
  </Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}">
    <sheets><sheet name="Siteloom" sheetId="1" r:id="worksheet"/></sheets>
  </workbook>`,
  'xl/styles.xml': `<styleSheet xmlns="${SPREADSHEET}">
    <numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
    <fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders><border/></borders>
    <cellStyleXfs><xf/></cellStyleXfs>
    <cellXfs><xf/><xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/></cellXfs>
    <cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};
/** The header stays in view. Columns are wide enough for a time, which would otherwise show as ####. */
const SHEET_SETTINGS = `<sheetViews><sheetView workbookViewId="0">
  <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews><sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/>`;

/** Streams a workbook of one sheet. Text is typed as text, so none of it can be a formula. */
export async function writeXlsx(heading: Heading, batches: Batches, out: Writable): Promise<void> {
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(FIXED_PARTS)) zip.addBuffer(Buffer.from(DECLARATION + xml), path);
  const sheet = Readable.from(sheetXml(heading, batches), { objectMode: false });
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml', { compressionLevel: constants.Z_BEST_SPEED });
  zip.end();

  // The zip writer does not watch its sources for errors.
  const archive = new Readable().wrap(zip.outputStream);
  sheet.on('error', (error) => archive.destroy(error));
  await pipeline(archive, out).finally(() => sheet.destroy());
}

async function* sheetXml({ headers, dateHeaders = [] }: Heading, batches: Batches): AsyncGenerator<string> {
  if (headers.length > MAX_COLUMNS) throw pastLimit(MAX_COLUMNS, 'columns');
  const rowXml = rowWriter(headers.map((header) => (dateHeaders.includes(header) ? dateCellXml : cellXml)));
  yield `${DECLARATION}<worksheet xmlns="${SPREADSHEET}">${SHEET_SETTINGS}<sheetData>${rowXml(headers, 1)}`;
  let number = 1;
  for await (const rows of batches) {
    checkXlsxSize(number - 1 + rows.length);
    yield rows.map((row) => rowXml(row, ++number)).join('');
  }
  yield '</sheetData></worksheet>';
}

function rowWriter(writers: (typeof cellXml)[]): (values: CellValue[], number: number) => string {
  const names = writers.map((_, column) => columnName(column));
  return (values, number) => {
    const row = String(number);
    const cells = values.map((value, column) => writers[column](soleValue(value), names[column] + row));
    return `<row r="${row}">${cells.join('')}</row>`;
  };
}

/** A list of one keeps its item's type. */
function soleValue(value: CellValue): CellValue {
  return Array.isArray(value) && value.length === 1 ? value[0] : value;
}

function dateCellXml(value: CellValue, reference: string): string {
  const [, day, time] = (typeof value === 'string' && ISO_DATE.exec(value)) || [];
  if (!day || day < FIRST_DATE) return cellXml(value, reference);
  const days = (Date.parse(time ? `${day}${time}Z` : day) - DAY_ZERO) / DAY_MS;
  return `<c r="${reference}" s="${time ? TIME_STYLE : DATE_STYLE}"><v>${days}</v></c>`;
}

function cellXml(value: CellValue, reference: string): string {
  if (typeof value === 'number') return `<c r="${reference}"><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${reference}" t="b"><v>${Number(value)}</v></c>`;
  const text = cellText(value);
  if (text === '') return '';
  checkXlsxCell(text.length, reference);
  if (PLAIN.test(text)) return `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;
  // In a workbook, _x0041_ stands for "A", unless its first underscore is itself escaped.
  const xml = escapeUTF8(text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return `<c r="${reference}" t="inlineStr"><is><t xml:space="preserve">${xml}</t></is></c>`;
}

/** A, B, … Z, AA, AB, … */
function columnName(index: number): string {
  return index < 0 ? '' : columnName(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
}

/** Each part is known by its type. */
function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** Refuses more rows than fit under a header. */
export function checkXlsxSize(rowCount: number): void {
  if (rowCount >= MAX_ROWS) throw pastLimit(MAX_ROWS, 'rows');
}

export function checkXlsxCell(length: number, place: string): void {
  if (length > MAX_CELL_LENGTH) throw pastLimit(MAX_CELL_LENGTH, `characters in a cell (${place})`);
}

function pastLimit(limit: number, things: string): LimitError {
  return new LimitError(
    `An xlsx file holds at most ${limit.toLocaleString('en')} ${things}. Use CSV or JSON Lines.`,
  );
}
