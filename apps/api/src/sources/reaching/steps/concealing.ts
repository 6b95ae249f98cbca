import { escapeAttribute, escapeText, escapeUTF8 } from 'entities/escape';
import { spellingsOf } from '../../fetching/Credentials.ts';

/** A shorter password could be on a page by chance. */
const SHORTEST_TELLING = 8;
const REMOVED = '[removed]';

/**
 * What takes a password out of a page. One that could be an ordinary word, since it is short or was on the page `before`
 * it was typed, is taken out only as a field's value: gaps in the text would give it away.
 */
export function concealing(password: string | undefined, before: string): (html: string) => string {
  if (!password) return (html) => html;
  const written = [escapeText, escapeAttribute, escapeUTF8].map((escape) => escape(password));
  const quotes = ['&#39;', '&#039;', '&#x27;'].map((quote) =>
    escapeUTF8(password).replaceAll('&apos;', quote),
  );
  const spellings = [...new Set([...written, ...quotes, ...spellingsOf(password)])];
  const isTelling = password.length >= SHORTEST_TELLING && !before.includes(password);
  const frames = isTelling
    ? [(text: string) => text]
    : ['"', "'"].map((quote) => (text: string) => `value=${quote}${text}${quote}`);
  const pairs = frames.flatMap((frame) => spellings.map((spelling) => [frame(spelling), frame(REMOVED)]));
  return (html) => pairs.reduce((rest, [secret, removed]) => rest.replaceAll(secret, removed), html);
}
