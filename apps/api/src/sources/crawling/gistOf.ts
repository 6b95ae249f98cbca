import { hash } from 'node:crypto';
import { isDated } from './series.ts';

const WORD = /\p{L}+|\d+(?:[.,:]\d+)*/gu;
/** When a page was made, or how long that took. */
const TIMER = /\b\d\d?:\d\d:\d\d\b|\b\d{1,6}(?:[.,]\d{1,20})? ?(?:m?s\b|se[ckg]|秒)/g;
const YEAR = /^\d{4}$/;

const namesByLanguage = new Map<string, Set<string>>();

/**
 * A hash of a page's words without those that only say where it stands: the numbers in its address, and on a dated
 * page also timers, years, a month's grid, and the names of months and days. Any other number, such as a price, counts.
 */
export function gistOf(text: string, url: string, language: string | null): string {
  const { pathname, search } = new URL(url);
  const own = new Set(`${pathname}${search}`.match(/\d+/g)?.map(Number));
  const names = isDated(url) ? calendarNames(language ?? 'en') : undefined;
  const words = (names ? text.replace(TIMER, '') : text).toLowerCase().match(WORD) ?? [];
  const telling = words.filter((word, index) => {
    const number = Number(word);
    const isDate = names && (names.has(word) || YEAR.test(word));
    const isCounting =
      names && (Number(words[index - 1]) === number - 1 || Number(words[index + 1]) === number + 1);
    return !own.has(number) && !isDate && !isCounting;
  });
  return hash('sha1', [...new Set(telling)].sort().join(' '), 'base64');
}

function calendarNames(language: string): Set<string> {
  const known = namesByLanguage.get(language);
  if (known) return known;
  // These twelve days fall in every month, and on every day of the week.
  const days = Array.from({ length: 12 }, (_, month) => new Date(2001, month, 1));
  const written = [language, 'en'].flatMap((locale) =>
    (['long', 'short'] as const).flatMap((style) =>
      [{ month: style }, { month: style, weekday: style, day: 'numeric' as const }].flatMap((parts) =>
        days.map(new Intl.DateTimeFormat(locale, parts).format),
      ),
    ),
  );
  const names = new Set(
    written
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  namesByLanguage.set(language, names);
  return names;
}
