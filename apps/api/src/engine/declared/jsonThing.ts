import { localName, propertyKey, type Origin, type Thing, type Value } from './Thing.ts';

export type JsonObject = Record<string, unknown>;

/** Deeper than any site's data goes. It keeps a walk from running out of stack. */
const MAX_DEPTH = 40;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function typesOf(object: JsonObject): string[] {
  return [object['@type']].flat().flatMap((type) => (typeof type === 'string' ? localName(type) : []));
}

/** An object as a thing. Its properties are read when they are asked for, so references may form a circle. */
export function jsonThing(
  object: JsonObject,
  origin: Origin,
  resolve: (object: JsonObject) => JsonObject = (same) => same,
): Thing {
  function valuesOf(item: unknown, path: string): Value[] {
    if (isJsonObject(item) && !('@value' in item))
      return [jsonThing(resolve(item), { ...origin, path }, resolve)];
    const literal = isJsonObject(item) ? item['@value'] : item;
    return typeof literal === 'object' || literal === undefined
      ? []
      : [{ ...origin, path, text: String(literal) }];
  }
  return {
    ...origin,
    types: typesOf(object),
    get(name) {
      const wanted = propertyKey(name);
      return Object.keys(object)
        .filter((key) => propertyKey(localName(key)) === wanted)
        .flatMap((key) => [object[key]].flat(2).flatMap((item) => valuesOf(item, `${origin.path}.${key}`)));
    },
  };
}

/** Visits each object in a JSON value, with the keys that lead to it. `keys` is only lent. */
export function forEachObject(
  value: unknown,
  visit: (object: JsonObject, keys: readonly string[]) => void,
  keys: string[] = [],
  depth = 0,
): void {
  if (depth > MAX_DEPTH) return;
  if (Array.isArray(value)) {
    for (const item of value) forEachObject(item, visit, keys, depth + 1);
  } else if (isJsonObject(value)) {
    visit(value, keys);
    for (const key in value) {
      if (typeof value[key] !== 'object') continue;
      keys.push(key);
      forEachObject(value[key], visit, keys, depth + 1);
      keys.pop();
    }
  }
}
