import { collapseWhitespace } from '../engine/html/Document.ts';
import { InputError } from '../engine/InputError.ts';
import type { SourceRow } from './SourceRow.ts';

/** An object that begins and ends on one line. */
const WHOLE_LINE = /^\s*\{.*\}/;

/** Reads JSON Lines, a JSON list of objects, or one object. */
export function parseJsonRows(name: string, text: string): SourceRow[] {
  const placeOf = (index: number): string => `${name}, row ${index + 1}`;
  if (text.trim() !== '' && !WHOLE_LINE.test(text)) {
    return [parseJson(name, text)].flat().map((row, index) => toRow(placeOf(index), row));
  }
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) =>
      line.trim() === '' ? [] : toRow(placeOf(index), parseJson(placeOf(index), line.trim())),
    );
}

/** People edit these files, so an error says where the slip is. */
export function parseJson(place: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(`${place} is not JSON. ${collapseWhitespace(error.message)}.`);
  }
}

function toRow(place: string, row: unknown): SourceRow {
  if (typeof row !== 'object' || row === null || Array.isArray(row)) {
    throw new InputError(`${place}: It is not a JSON object. Write one a line, such as {"title": "Dune"}.`);
  }
  const toText = (field: string, value: unknown): string => {
    if (typeof value !== 'object') return String(value);
    throw new InputError(`${place}: "${field}" must be text, a list of texts, or null.`);
  };
  const entries = Object.entries(row).map(([field, value]: [string, unknown]) => {
    if (value === null) return [field, null];
    return [field, Array.isArray(value) ? value.map((item) => toText(field, item)) : toText(field, value)];
  });
  return { place, values: Object.fromEntries(entries) };
}
