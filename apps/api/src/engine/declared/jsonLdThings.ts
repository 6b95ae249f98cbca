import { jsonLdOf, type Document } from '../html/index.ts';
import { forEachObject, jsonThing, typesOf, type JsonObject } from './jsonThing.ts';
import type { Listed } from './Thing.ts';

/** The things with a type in a page's JSON-LD. An `@id` may refer to a thing in any of its scripts. */
export function jsonLdThings(document: Document): Listed[] {
  const byId = new Map<unknown, JsonObject>();
  const resolve = (object: JsonObject): JsonObject => ({ ...byId.get(object['@id']), ...object });
  const listed: Listed[] = [];
  for (const { node, json } of jsonLdOf(document)) {
    let topType = '';
    forEachObject(json, (object, keys) => {
      const id = object['@id'];
      // Plug-ins reuse one id for things of different types, so the first to describe it keeps it.
      if (typeof id === 'string' && Object.keys(byId.get(id) ?? {}).length <= 2)
        byId.set(id, resolve(object));
      const properties = keys.slice(keys.lastIndexOf('@graph') + 1);
      const [type] = typesOf(object);
      if (properties.length === 0) topType = type ?? 'Thing';
      if (type === undefined) return;
      const path = [topType, ...properties].join('.');
      const thing = jsonThing(object, { syntax: 'json-ld', path, node }, resolve);
      listed.push({ thing, isTop: properties.length === 0 });
    });
  }
  return listed;
}
