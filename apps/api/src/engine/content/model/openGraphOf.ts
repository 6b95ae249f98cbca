import type { Document } from '../../html/index.ts';

/** What a page declares under a name of the Open Graph protocol, such as `title`. */
export function openGraphOf(document: Document, name: string): string | undefined {
  const meta = document
    .elements('meta')
    .find((node) => document.attribute(node, 'property') === `og:${name}`);
  return meta === undefined ? undefined : document.attribute(meta, 'content');
}
