import { jsonrepair } from 'jsonrepair';
import type { Document } from './Document.ts';

/** Repairing takes time that grows faster than the text. No page declares this much about itself. */
const LONGEST_REPAIRED = 500_000;

/** The page's JSON-LD scripts, each with its content. One that is beyond repair declares nothing. */
export function jsonLdOf(document: Document): { node: number; json: unknown }[] {
  return document.elements('script').flatMap((node) => {
    if (!/^\s*application\/ld\+json/i.test(document.attribute(node, 'type') ?? '')) return [];
    const json = parseLooseJson(document.rawContent(node));
    return json === undefined ? [] : [{ node, json }];
  });
}

/** JSON as sites write it: wrapped in a comment or CDATA, with raw line breaks, stray commas, or a semicolon after it. */
export function parseLooseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text.length > LONGEST_REPAIRED ? undefined : parseRepaired(text);
  }
}

function parseRepaired(text: string): unknown {
  const bare = text.replace(/<!\[CDATA\[|\]\]>/g, '');
  const json = bare.slice(bare.search(/[[{]/), Math.max(bare.lastIndexOf('}'), bare.lastIndexOf(']')) + 1);
  try {
    return JSON.parse(jsonrepair(json));
  } catch {
    return undefined;
  }
}
