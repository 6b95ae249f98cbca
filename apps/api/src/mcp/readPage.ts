import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { InputError } from '../engine/InputError.ts';
import { answer, compact, LEAST_VALUE_ROOM, ROOM, wrongCursor } from './answers.ts';
import { ADDRESS, CURSOR, type Tool } from './Tool.ts';

/** What is left of an answer is for the page's other columns. */
const PART_LENGTH = 12_000;
const CURSOR_PARTS = /^([\w-]{22})\.(\d{1,9})$/;

/** Long texts by their hash, which only whoever has read one knows. So its later parts need no request, and fit the first. */
const recentTexts = new LRUCache<string, string>({
  maxSize: 20_000_000,
  sizeCalculation: (text) => text.length,
  ttl: 30 * 60_000,
});

const INPUT = z.strictObject({
  url: ADDRESS,
  fields: z
    .array(z.string())
    .optional()
    .describe(
      'Only these: names such as title, price, published or markdown, or labels as the page has them.',
    ),
  cursor: CURSOR,
});

export const readPage: Tool<typeof INPUT> = {
  name: 'read_page',
  description:
    'Fetches one web page. Gives its kind (product, article, job, event, recipe or other), typed values such as its title, price, authors and date, and its main content as Markdown, without menus or adverts. Long content comes in parts.',
  inputSchema: INPUT,
  annotations: { readOnlyHint: true, openWorldHint: true },
  async call(sites, { url, fields, cursor }) {
    if (cursor === undefined) {
      const { markdown, ...row } = await sites.readPage(url, fields);
      // The plain text says again what the Markdown does.
      if (!fields) delete row.text;
      const { part, ...paging } = partAt(String(markdown ?? ''), 0);
      const room = (ROOM - part.length) / Object.keys(compact(row)).length;
      const values = compact(row, Math.max(2 * room, LEAST_VALUE_ROOM), fields);
      return answer(paging, { ...values, markdown: part || undefined });
    }
    const [, hash, start] = CURSOR_PARTS.exec(cursor) ?? [];
    if (!hash) throw wrongCursor();
    const text = recentTexts.get(hash) ?? String((await sites.readPage(url, fields)).markdown ?? '');
    if (hashOf(text) !== hash) throw new InputError('The page has changed. Read it again, with no cursor.');
    const { part, ...paging } = partAt(text, Number(start));
    return answer(paging, { markdown: part });
  },
};

/** A part ends with a line, if one ends in its second half. */
function partAt(
  text: string,
  start: number,
): { part: string; characters_left?: number; next_cursor?: string } {
  const most = text.slice(start, start + PART_LENGTH);
  if (start + most.length >= text.length) return { part: most };
  const lineEnd = most.lastIndexOf('\n') + 1;
  const part = lineEnd > PART_LENGTH / 2 ? most.slice(0, lineEnd) : most.replace(/\p{Surrogate}$/u, '');
  const [hash, end] = [hashOf(text), start + part.length];
  recentTexts.set(hash, text);
  return { part, characters_left: text.length - end, next_cursor: `${hash}.${end}` };
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}
