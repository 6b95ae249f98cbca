// The JSON that a page's scripts hold. It is mostly about other things, so a record's own object is found by its name.

import { addTo, cached } from '../../collections.ts';
import { isJsonObject, jsonIn, type JsonObject } from '../../declared/index.ts';
import { collapseWhitespace, parseLooseJson } from '../../html/index.ts';
import { markupExcerpt, type Excerpt } from './Excerpt.ts';
import { nodesIn, textNodes } from './NodeRange.ts';
import type { PageIndex } from './PageIndex.ts';

/** A value in a script's JSON. Arrays are passed through, so the records of a template share their keys. */
export interface ScriptPath {
  /** The keys that lead to the record's object, after the script's id or variable. `*` is any key. */
  owner: string[];
  /** The key under which that object has the record's name. `null` if the page has only one such object. */
  by: string | null;
  /** The keys from the object to the value. */
  keys: string[];
}

interface Found {
  json: unknown;
  script: number;
}

/** Deeper than any site's data goes. It keeps a walk from running out of stack. */
const MAX_DEPTH = 40;
/** A key with several digits is one thing's id, as in the caches that front ends keep. */
const OWN_ID = /\d{3}|:.*\d|^\d+$/;
const ANY_KEY = '*';

const parsed = new WeakMap<PageIndex, Map<string, Found[]>>();
const named = new WeakMap<PageIndex, Map<string, Map<string, Found[]>>>();

/** A record's values at a path. Where its name fits several objects that disagree, it has none. */
export function scriptValues({ owner, by, keys }: ScriptPath, record: Excerpt): Excerpt[] {
  const { page } = record;
  const owners =
    by === null
      ? objectsAt(page, owner)
      : [...namesOf(record)].flatMap((name) => objectsByName(page, owner, by).get(name) ?? []);
  const answers = owners.map(({ json }) => descend(json, keys).flatMap((value) => textOf(value) ?? []));
  const given = answers.filter(({ length }) => length > 0);
  if (new Set(given.map((texts) => texts.join('\n'))).size !== 1) return [];
  return given[0].map((text) => markupExcerpt(page, owners[answers.indexOf(given[0])].script, text));
}

/** Every path at which a record has a value that passes a test. With `isLone`, also those that need no name. */
export function scriptPaths(
  record: Excerpt,
  accepts: (text: string) => boolean,
  isLone = false,
): ScriptPath[] {
  const names = namesOf(record);
  const paths = new Map<string, ScriptPath>();
  const walk = (json: unknown, keys: string[], own?: { depth: number; by: string }): void => {
    if (keys.length > MAX_DEPTH) return;
    for (const item of [json].flat(2)) {
      if (isJsonObject(item)) {
        // The outermost object with the name is the thing, and those inside it are its parts.
        const by = own ? undefined : nameKeyOf(item, names);
        const owner = by === undefined ? own : { depth: keys.length, by };
        for (const key in item) walk(item[key], [...keys, OWN_ID.test(key) ? ANY_KEY : key], owner);
        continue;
      }
      const text = own || isLone ? textOf(item) : undefined;
      if (text === undefined || !accepts(text)) continue;
      const depth = own?.depth ?? 1;
      const path = { owner: keys.slice(0, depth), by: own?.by ?? null, keys: keys.slice(depth) };
      paths.set(JSON.stringify(path), path);
    }
  };
  for (const [root, all] of scriptsOf(record.page)) for (const { json } of all) walk(json, [root]);
  return [...paths.values()];
}

function scriptsOf(page: PageIndex): Map<string, Found[]> {
  return cached(parsed, page, () => {
    const roots = new Map<string, Found[]>();
    for (const script of page.document.elements('script')) {
      for (const [root, code] of jsonIn(page.document, script))
        addTo(roots, OWN_ID.test(root) ? 'script' : root, { json: parseLooseJson(code), script });
    }
    return roots;
  });
}

function objectsAt(page: PageIndex, [root, ...keys]: string[]): Found[] {
  return (scriptsOf(page).get(root) ?? []).flatMap(({ json, script }) =>
    descend(json, keys).map((object) => ({ json: object, script })),
  );
}

function objectsByName(page: PageIndex, owner: string[], by: string): Map<string, Found[]> {
  const known = cached(named, page, () => new Map<string, Map<string, Found[]>>());
  return cached(known, JSON.stringify([owner, by]), () => {
    const objects = new Map<string, Found[]>();
    for (const found of objectsAt(page, owner)) {
      const name = isJsonObject(found.json) ? found.json[by] : undefined;
      if (typeof name === 'string') addTo(objects, comparable(name), found);
    }
    return objects;
  });
}

function descend(json: unknown, keys: string[]): unknown[] {
  const childrenOf = (object: JsonObject, key: string): unknown[] =>
    key === ANY_KEY ? Object.values(object) : Object.hasOwn(object, key) ? [object[key]] : [];
  return keys.reduce(
    (values, key) =>
      values
        .filter(isJsonObject)
        .flatMap((object) => childrenOf(object, key))
        .flat(2),
    [json].flat(2),
  );
}

/** A page is called by its top heading, and a record of a list by any of its texts. */
function namesOf({ page, range }: Excerpt): Set<string> {
  const headings = nodesIn(range, (node) => page.document.name(node) === 'h1');
  const nodes = headings.length > 0 ? headings : textNodes(page.document, range);
  return new Set(nodes.map((node) => comparable(page.text(node))).filter(Boolean));
}

function nameKeyOf(object: JsonObject, names: Set<string>): string | undefined {
  return Object.keys(object).find((key) => {
    const value = object[key];
    return (
      /^(?:product_?|job_?|display_?)?(?:name|title|headline)$/i.test(key) &&
      typeof value === 'string' &&
      names.has(comparable(value))
    );
  });
}

function comparable(name: string): string {
  return collapseWhitespace(name).toLowerCase();
}

function textOf(value: unknown): string | undefined {
  return value === null || typeof value === 'object' ? undefined : String(value).trim() || undefined;
}
