import { escapeText } from 'entities/escape';
import { isObject, parseJson, type Json } from '../json/Json.ts';
import { listIn } from '../json/listIn.ts';

const MIN_SHOWN_RECORDS = 3;
const SAMPLED_RECORDS = 20;
/** A shorter text could be on the page by chance. */
const SHORTEST_TEXT = 4;

/** Of a page's requests for JSON, the one whose records its scripts drew. */
export function dataSourceOf(
  replies: { url: string; body: string }[],
  source: string,
  rendered: string,
): string | undefined {
  const isDrawn = (text: string): boolean => rendered.includes(escapeText(text)) && !source.includes(text);
  const scored = replies.map(({ url, body }) => {
    const texts = recordsIn(body)
      .slice(0, SAMPLED_RECORDS)
      .map((record) => textsOf(record, 0).find(isDrawn));
    return { url, shown: new Set(texts.filter(Boolean)).size };
  });
  return scored.filter(({ shown }) => shown >= MIN_SHOWN_RECORDS).sort((a, b) => b.shown - a.shown)[0]?.url;
}

function recordsIn(body: string): Json[] {
  try {
    return listIn(parseJson(body));
  } catch {
    return [];
  }
}

function textsOf(value: Json, depth: number): string[] {
  if (typeof value === 'string') return value.length >= SHORTEST_TEXT ? [value] : [];
  const inner = isObject(value) ? Object.values(value) : Array.isArray(value) ? value : [];
  return depth > 2 ? [] : inner.slice(0, 50).flatMap((own) => textsOf(own, depth + 1));
}
