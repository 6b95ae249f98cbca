import { parseLooseJson, type Document } from '../html/index.ts';
import { forEachObject, jsonThing } from './jsonThing.ts';
import type { Thing } from './Thing.ts';

/** `window.__STATE__ = {"…`. The quote tells data that a server wrote from a program's own objects. */
const ASSIGNMENT = /=\s*(?=\[?\s*\{\s*")/g;
const VARIABLE = /([\w$]+)['"\]\s]*$/;
const LONGEST_VARIABLE = 60;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g;
const NAME_KEYS = ['name', 'title', 'headline', 'productName', 'product_name', 'displayName', 'jobTitle'];

/**
 * The objects in a page's scripts that have a given name or title. Such data has no types, and is mostly about other
 * things, so the name is what finds the page's own. A path starts with the script's id or the variable's name.
 */
export function scriptThings(document: Document, name: string): Thing[] {
  const wanted = name.toLowerCase();
  const isWanted = (value: unknown): boolean =>
    typeof value === 'string' && value.trim().toLowerCase() === wanted;
  // JSON may escape any other character. Most scripts lack the word, and are never parsed.
  const [word = ''] = name.match(/[a-z\d]+/gi)?.sort((a, b) => b.length - a.length) ?? [];
  const sign = new RegExp(word, 'i');
  const things: Thing[] = [];
  for (const node of document.elements('script')) {
    if (!sign.test(document.rawContent(node))) continue;
    for (const [root, json] of jsonIn(document, node)) {
      if (!sign.test(json)) continue;
      forEachObject(parseLooseJson(json), (object, keys) => {
        if (!NAME_KEYS.some((key) => isWanted(object[key]))) return;
        things.push(jsonThing(object, { syntax: 'script', path: [root, ...keys].join('.'), node }));
      });
    }
  }
  return things;
}

/** The JSON in a script, with the script's id or the variable's name. */
export function* jsonIn(document: Document, script: number): Generator<[root: string, json: string]> {
  const type = document.attribute(script, 'type')?.toLowerCase() ?? '';
  const code = document.rawContent(script);
  if (type.includes('ld+json')) return;
  if (type.endsWith('json')) return yield [document.attribute(script, 'id') ?? 'script', code];
  let end = 0;
  for (const { index, 0: operator } of code.matchAll(ASSIGNMENT)) {
    if (index < end) continue;
    const start = index + operator.length;
    end = endOfValue(code, start);
    const variable = VARIABLE.exec(code.slice(Math.max(0, index - LONGEST_VARIABLE), index))?.[1];
    yield [variable ?? 'script', code.slice(start, end)];
  }
}

function endOfValue(code: string, start: number): number {
  let depth = 0;
  STRING_OR_BRACKET.lastIndex = start;
  while (STRING_OR_BRACKET.test(code)) {
    const last = code[STRING_OR_BRACKET.lastIndex - 1];
    if (last === '{' || last === '[') depth++;
    else if (last !== '"' && --depth === 0) return STRING_OR_BRACKET.lastIndex;
  }
  return code.length;
}
