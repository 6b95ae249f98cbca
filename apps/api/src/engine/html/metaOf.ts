import { collapseWhitespace, type Document } from './Document.ts';

/** What the `<meta>` elements of that name say. The name is given in lower case. */
export function metaOf(document: Document, name: string): string[] {
  return document
    .elements('meta')
    .filter((node) => document.attribute(node, 'name')?.toLowerCase() === name)
    .flatMap((node) => collapseWhitespace(document.attribute(node, 'content') ?? '') || []);
}
