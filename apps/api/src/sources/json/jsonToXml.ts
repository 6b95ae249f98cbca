import { escapeText } from 'entities/escape';
import { LimitError } from '../../engine/InputError.ts';
import { isObject, type Json } from './Json.ts';
import { keyedRecordsOf } from './listIn.ts';

const ROOT = 'json';
const MAX_DEPTH = 100;

/**
 * JSON as XML, which the engine reads as a page. A value is an element that is named by its path, as `size.length`,
 * and each record of a list is an `item`. Null is left out.
 */
export function jsonToXml(value: Json): string {
  const content = Array.isArray(value) ? itemsOf(value, 1) : fieldsOf(value, '', 1);
  return `<${ROOT}>\n${content}</${ROOT}>`;
}

export function isFromJson(html: string): boolean {
  return html.startsWith(`<${ROOT}>`);
}

/** `path` is empty for what a record or the root holds. */
function fieldsOf(value: Json, path: string, depth: number): string {
  if (depth > MAX_DEPTH) throw new LimitError(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
  const name = path || 'value';
  if (value === null) return '';
  if (typeof value !== 'object') return `<${name}>${escapeText(String(value))}</${name}>`;
  const list = isObject(value) ? depth <= 2 && keyedRecordsOf(value) : value;
  if (list) {
    if (list.every((item) => typeof item !== 'object'))
      return list.map((item) => fieldsOf(item, path, depth)).join('');
    return path ? `<${name}>\n${itemsOf(list, depth)}</${name}>\n` : itemsOf(list, depth);
  }
  return Object.entries(value)
    .map(([key, own]) => fieldsOf(own, path ? `${path}.${nameOf(key)}` : nameOf(key), depth + 1))
    .join('');
}

function itemsOf(list: Json[], depth: number): string {
  const items = list.map((item) => {
    const record = Array.isArray(item)
      ? Object.fromEntries(item.map((cell, index) => [`column_${index + 1}`, cell]))
      : item;
    return `<item>${fieldsOf(record, '', depth + 2)}</item>\n`;
  });
  return items.join('');
}

function nameOf(key: string): string {
  return key.replace(/[^\p{L}\p{M}\p{N}_@$:.-]+/gu, '_') || '_';
}
