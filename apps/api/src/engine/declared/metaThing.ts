import { addTo } from '../collections.ts';
import { ROOT, type Document } from '../html/index.ts';
import { propertyKey, type Literal, type Thing } from './Thing.ts';

/** A page's meta tags as one thing, with properties such as `og:title` and `author`. Its type is the `og:type`. */
export function metaThing(document: Document): Thing {
  const properties = new Map<string, Literal[]>();
  for (const node of document.elements('meta')) {
    const text = document.attribute(node, 'content');
    const name = document.attribute(node, 'property') ?? document.attribute(node, 'name');
    if (!name || !text) continue;
    addTo(properties, keyOf(name), {
      syntax: 'meta',
      path: `meta.${name}`,
      node,
      attribute: 'content',
      text,
    });
  }
  const get = (name: string): Literal[] => properties.get(keyOf(name)) ?? [];
  return { syntax: 'meta', path: 'meta', node: ROOT, types: get('og:type').map(({ text }) => text), get };
}

/** A dot parts the steps of a path, so Dublin Core's `dc.date` is asked for as `dc:date`. */
function keyOf(name: string): string {
  return propertyKey(name).replaceAll('.', ':');
}
