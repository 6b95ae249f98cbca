import { withSequel } from '../sequel.ts';
import type { Json } from './Json.ts';
import { jsonToXml } from './jsonToXml.ts';
import { nextOfJson } from './nextOfJson.ts';

/** A reply of JSON as a page that links to the next of its list. */
export function pageOfJson(
  json: Json,
  url: string,
  headers?: Record<string, string | undefined>,
): { html: string; note?: string } {
  const { next, note } = nextOfJson(json, url, headers);
  const xml = jsonToXml(json);
  return { html: next ? withSequel(xml, next) : xml, note };
}
