import { remembering } from '../../remembering.ts';

/** Templates often call a page English whatever it is, so these are tried after the page's own language. */
const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'ru'];
const SHORTEST_NAME = 3;

/** Each month's names: by itself, and as it is inflected in a date. */
const namesIn = remembering((language): string[][] => {
  const formats = [undefined, 'numeric' as const].map(
    (day) => new Intl.DateTimeFormat(language, { month: 'long', day, calendar: 'gregory', timeZone: 'UTC' }),
  );
  return Array.from({ length: 12 }, (_, month) =>
    formats.flatMap((format) =>
      format
        .formatToParts(Date.UTC(2001, month))
        .flatMap(({ type, value }) => (type === 'month' ? value.toLowerCase() : [])),
    ),
  );
});

/** The number of the month that a word names, in full or cut short. */
export function monthOf(word: string, locale: string | null): number | undefined {
  const wanted = word.toLowerCase();
  if (wanted.length < SHORTEST_NAME) return undefined;
  for (const language of locale ? [locale.split('-')[0], ...LANGUAGES] : LANGUAGES) {
    const months = namesIn(language).flatMap((names, index) =>
      names.some((name) => name.startsWith(wanted)) ? index + 1 : [],
    );
    if (months.length === 1) return months[0];
  }
  return undefined;
}
