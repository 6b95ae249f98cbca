import { isObject, type Json, type JsonObject } from './Json.ts';

/** Envelopes are not nested deeper. */
const MAX_DEPTH = 8;
const MIN_KEYED = 3;
/** These hold a reply's addresses, and none of its records. */
const LINKS = /^_?links?$/;

/** The records of an object that holds them by their ids, each with that id as `key`. Undefined for any other object. */
export function keyedRecordsOf(object: JsonObject): JsonObject[] | undefined {
  const values = Object.values(object);
  if (values.length < MIN_KEYED || !values.every(isObject)) return undefined;
  const names = Object.keys(values[0]);
  const isAlike = (value: JsonObject): boolean =>
    names.filter((name) => name in value).length > names.length / 2;
  if (!values.every(isAlike)) return undefined;
  return Object.keys(object).map((key, index) => ({
    ['key' in values[0] ? '_key' : 'key']: key,
    ...values[index],
  }));
}

/** The longest list of records that lies in no other list. It is empty if there is none. */
export function listIn(value: Json, depth = 0): Json[] {
  if (Array.isArray(value)) return value.filter((item) => typeof item === 'object' && item !== null);
  if (!isObject(value) || depth === MAX_DEPTH) return [];
  const keyed = keyedRecordsOf(value);
  const inner = Object.entries(value).map(([key, own]) => (LINKS.test(key) ? [] : listIn(own, depth + 1)));
  return keyed ?? inner.reduce((longest, list) => (list.length > longest.length ? list : longest), []);
}
