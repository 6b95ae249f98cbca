import { InputError } from '../engine/InputError.ts';
import type { SourceRow } from './SourceRow.ts';

/** Reads JSON Lines, a JSON list of objects, or one object. */
export function parseJsonRows(name: string, text: string): SourceRow[] {
  const whole = parseJson(text);
  if (whole !== undefined) return [whole].flat().map((row, index) => toRow(`${name}, row ${index + 1}`, row));
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) =>
      line.trim() === '' ? [] : toRow(`${name}, row ${index + 1}`, parseJson(line.trim())),
    );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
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
