import type { Document } from './Document.ts';

/** The page's title, or else its first top heading. */
export function titleOf(document: Document): string | null {
  for (const name of ['title', 'h1']) {
    for (const node of document.elements(name)) {
      const text = document.text(node);
      if (text) return text;
    }
  }
  return null;
}
