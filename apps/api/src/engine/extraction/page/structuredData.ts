import { addTo } from '../../collections.ts';
import { jsonLdOf } from '../../html/index.ts';
import { markupExcerpt, type Excerpt } from './Excerpt.ts';
import type { PageIndex } from './PageIndex.ts';

/** Deeper than any vocabulary goes. */
const MAX_DEPTH = 64;
const read = new WeakMap<PageIndex, Map<string, Excerpt[]>>();

/** What a page says of itself in JSON-LD and meta tags, by paths like `Book.offers.price` and `meta.author`. */
export function structuredData(page: PageIndex): Map<string, Excerpt[]> {
  const known = read.get(page);
  if (known) return known;
  const { document } = page;
  const data = new Map<string, Excerpt[]>();
  for (const { node, json } of jsonLdOf(document)) {
    for (const [path, text] of leavesOf(json, [], 0)) addTo(data, path, markupExcerpt(page, node, text));
  }
  for (const meta of document.elements('meta')) {
    const [name] = ['property', 'itemprop', 'name'].flatMap((key) => document.attribute(meta, key) ?? []);
    const content = document.attribute(meta, 'content');
    if (name && content) addTo(data, `meta.${name}`, markupExcerpt(page, meta, content));
  }
  read.set(page, data);
  return data;
}

function* leavesOf(value: unknown, path: string[], depth: number): Generator<[path: string, text: string]> {
  if (value === null || depth > MAX_DEPTH) return;
  if (typeof value !== 'object') {
    if (path.length > 0) yield [path.join('.'), String(value)];
  } else if (Array.isArray(value)) {
    for (const item of value) yield* leavesOf(item, path, depth + 1);
  } else {
    const own =
      path.length === 0 && '@type' in value ? [value['@type']].flat().filter(isString).slice(0, 1) : path;
    for (const [key, item] of Object.entries(value)) {
      if (key === '@graph') yield* leavesOf(item, [], depth + 1);
      else if (!key.startsWith('@')) yield* leavesOf(item, [...own, key], depth + 1);
    }
  }
}

function isString(value: unknown): value is string {
  return typeof value === 'string';
}
