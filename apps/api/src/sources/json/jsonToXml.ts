import { escapeText } from 'entities/escape';
import { groupBy } from '../../engine/collections.ts';
import { LimitError } from '../../engine/InputError.ts';
import { JSON_ROOT, LISTED } from '../../engine/isFromJson.ts';
import { isObject, type Json } from './Json.ts';
import { keyedRecordsOf } from './listIn.ts';

const MAX_DEPTH = 100;
/** A record with no more values than this, beside a list of fuller records, is only the heading of those. */
const MAX_FIELDS_OF_A_GROUP = 2;

interface Field {
  path: string;
  text: string;
  isListed?: true;
}

const PLAIN_NUMBER = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 21 });

/**
 * JSON as XML, which the engine reads as a page. Each record of a list is an `item`, and a value is an element that is
 * named by its path, as `size.length`. A list within a record gives one such element for each of its values. Null is left out.
 */
export function jsonToXml(value: Json): string {
  return `<${JSON_ROOT}>\n${contentOf(value, '', 1)}</${JSON_ROOT}>`;
}

/** What lies outside all records, or in a group. */
function contentOf(value: Json, path: string, depth: number): string {
  checkDepth(depth);
  const list = isObject(value) ? keyedRecordsOf(value) : value;
  if (Array.isArray(list) && list.some(isRecord)) {
    const isGroups = list.every(isGroup);
    const items = list.map((item) => {
      const record = Array.isArray(item) ? byColumn(item) : item;
      return `<item>${isGroups ? contentOf(record, '', depth + 1) : elementsOf(fieldsOf(record, '', depth))}</item>\n`;
    });
    return path ? `<${path}>\n${items.join('')}</${path}>\n` : items.join('');
  }
  if (!isObject(value)) return elementsOf(fieldsOf(value, path, depth));
  return Object.entries(value)
    .map(([key, own]) => contentOf(own, pathTo(key, path), depth + 1))
    .join('');
}

function fieldsOf(value: Json, path: string, depth: number): Field[] {
  checkDepth(depth);
  if (value === null) return [];
  if (typeof value !== 'object') return [{ path: path || 'value', text: textOf(value) }];
  if (Array.isArray(value))
    return value
      .flatMap((item) => fieldsOf(item, path, depth + 1))
      .map((field) => ({ ...field, isListed: true }));
  return Object.entries(value).flatMap(([key, own]) => fieldsOf(own, pathTo(key, path), depth + 1));
}

/** The values of one path stand together. */
function elementsOf(fields: Field[]): string {
  return groupBy(fields, ({ path }) => path)
    .flat()
    .map(
      ({ path, text, isListed }) =>
        `<${path}${isListed ? ` ${LISTED}="list"` : ''}>${escapeText(text)}</${path}>`,
    )
    .join('');
}

/** A number has no exponent, and never just three decimals, which many sites mean as thousands. */
function textOf(value: string | number | boolean): string {
  if (typeof value !== 'number') return String(value);
  const text = String(value).includes('e') ? PLAIN_NUMBER.format(value) : String(value);
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
}

function isRecord(value: Json): boolean {
  return typeof value === 'object' && value !== null;
}

function isGroup(record: Json): boolean {
  if (!isObject(record)) return false;
  const values = Object.values(record);
  const inner = values.find((value) => Array.isArray(value));
  const own = values.length - 1;
  const isFuller = (item: Json): boolean => isObject(item) && Object.keys(item).length > own;
  return inner !== undefined && own <= MAX_FIELDS_OF_A_GROUP && inner.every(isFuller);
}

function byColumn(row: Json[]): Json {
  return Object.fromEntries(row.map((cell, index) => [`column_${index + 1}`, cell]));
}

function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new LimitError(`Its JSON is nested more than ${MAX_DEPTH} levels deep.`);
}

function pathTo(key: string, above: string): string {
  return above ? `${above}.${nameOf(key)}` : nameOf(key);
}

function nameOf(key: string): string {
  return key.replace(/[^\p{L}\p{M}\p{N}_@$:.-]+/gu, '_') || '_';
}
