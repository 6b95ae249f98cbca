import type { Document } from './Document.ts';

/** The page's title, or else its first top heading. In XML, one inside a repeated element is a record's. */
export function titleOf(document: Document): string | null {
  for (const name of ['title', 'h1']) {
    for (const node of document.elements(name)) {
      if (document.isXml && [...document.elements(document.name(document.parent(node)))].length > 1)
        return null;
      const text = document.text(node);
      if (text) return text;
    }
  }
  return null;
}
