import type { TypedValue } from '../engine/rows/TypedCell.ts';
import type { Scalar } from '../engine/values/Reading.ts';

/** An item of a list may have parts, as a product's variant has. */
export type CellValue = TypedValue | Item | Item[];
type Item = Record<string, Scalar | null>;
export type TableRow = Record<string, CellValue>;

/** Values have their whitespace collapsed, so a line break can only stand between two of them. */
const VALUE_SEPARATOR = '\n';

/** What a terminal would obey, or XML cannot hold. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu;
/** Far quicker to look for, and most texts have none. */
const BEYOND_LATIN = /[^ -~\u00a0-\u024f]/;

const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;
const SIGNED_NUMBER = /^[+-]\d[\d.,]*%?$/;

export function cellAt(row: TableRow, header: string): CellValue {
  return Object.hasOwn(row, header) ? (row[header] ?? null) : null;
}

/** A cell as plain text, with each of several values on a line of its own. */
export function cellText(value: CellValue): string {
  const text = Array.isArray(value) ? value.map(itemText).join(VALUE_SEPARATOR) : itemText(value);
  return BEYOND_LATIN.test(text) ? text.replace(UNPRINTABLE, '\uFFFD') : text;
}

function itemText(item: Scalar | Item | null): string {
  return item === null ? '' : typeof item === 'object' ? JSON.stringify(item) : String(item);
}

/** The reverse of `cellText`. */
export function parseCell(text: string): string | string[] | null {
  const values = text
    .split(VALUE_SEPARATOR)
    .map((value) => value.trim())
    .filter(Boolean);
  return values.length > 1 ? values : (values[0] ?? null);
}

/** Puts an apostrophe before text that a spreadsheet would run as a formula. A number keeps its sign. */
export function escapeFormula(text: string): string {
  return FORMULA.test(text) && !SIGNED_NUMBER.test(text) ? `'${text}` : text;
}

export function unescapeFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
