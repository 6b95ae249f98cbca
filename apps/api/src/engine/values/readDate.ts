import * as chrono from 'chrono-node';
import { remembering } from '../remembering.ts';
import { inWesternForm, zonesFor } from './dateForms.ts';
import { flagged, type Flagged, type Reading } from './Reading.ts';

const { ar, de, en, es, fi, fr, id, it, ja, nl, pt, ru, sv, uk, vi, zh } = chrono;
const PARSERS = new Map<string, chrono.Chrono>(
  Object.entries({ en, de, fr, es, pt, it, nl, sv, fi, id, ru, uk, ja, zh, vi, ar }).map(
    ([language, { strict }]) => [language, strict],
  ),
);

const YEAR_FIRST = /(?<!\d)(\d{4})([-/.])\s?(\d\d?)\2\s?(\d\d?)(?!\d)/;
const YEAR_LAST = /(?<!\d)(\d\d?)([-/.])\s?(\d\d?)\2\s?(\d{4})(?!\d)/;
const NOT_WHOLE = flagged('is not a date with a day, a month and a year of four digits');
/** A bare number is no time of day. */
const CLOCK =
  /\d ?[:h.] ?\d\d(?![\d.])|\d:\d\d|\d ?(?:[ap]\.?m\b|uhr|uur|[hч](?!\p{L})|[時时点點])|noon|midnight/iu;
/** As in "March 3, 2026 - 12 comments". */
const COUNT_AFTER_DATE = /(?<=\d{4}.*)\s[-–—|·•,]\s+\d{1,3}\s+(?![ap]\.?m\b|uhr|uur)\p{L}{3}\D*$/iu;
/** A zone is in capitals or figures, which tells WEST from "West Hall". */
const ZONE = /(?:[A-Z]{2,5}|\dZ|[-+] ?\d\d?(?::?\d\d)?)\)?$/;
/** Nothing may depend on when a page is read. */
const REFERENCE = { instant: new Date(0), timezone: 0 };
const MINUTES_PER_HOUR = 60;

/** Which of day and month leads a date that ends in its year. English is written both ways. */
const leadOf = remembering((locale): 'day' | 'month' | null => {
  const { language, region } = new Intl.Locale(locale);
  const format = new Intl.DateTimeFormat(locale);
  // For a country that it has no data on, Intl falls back on American English.
  const known = new Intl.Locale(format.resolvedOptions().locale).region;
  if (language === 'en' && (region === undefined || region !== known)) return null;
  const [{ type }] = format.formatToParts(0);
  return type === 'day' || type === 'month' ? type : null;
});

/** The one date in a text, as ISO 8601. It has a time, and an offset, only if the text does. */
export function readDate(text: string, locale: string | null): Reading<string> {
  const western = inWesternForm(
    text.replace(COUNT_AFTER_DATE, '').replace(/(?<=\d)[–—](?=\d)/g, '-'),
    locale,
  );
  const settled = typeof western === 'string' ? withIsoDate(western, locale) : western;
  if (typeof settled !== 'string') return settled;
  const timezones = zonesFor(settled, locale);
  if ('flag' in timezones) return timezones;
  const own = PARSERS.get(locale?.split('-')[0] ?? 'en');
  // A date in words tells its own language, whatever the page declares.
  for (const parser of new Set([...(own ? [own] : []), ...PARSERS.values()])) {
    const found = parser.parse(settled, REFERENCE, timezones).filter(isWhole);
    if (found.length === 0) continue;
    const [day] = found;
    const { start, end, index, text: written } = day;
    const rest = settled.slice(0, index) + settled.slice(index + written.length);
    if (found.length > 1) return flagged('holds more than one date');
    if (end || /\d\s?(?:[-–—&]|to|and|bis|au)\s?$/.test(settled.slice(0, index))) {
      return flagged('is a range, with two ends');
    }
    return {
      value: isoOf(
        start,
        [day, ...(CLOCK.test(rest) ? parser.parse(rest, REFERENCE, timezones) : [])].find(tellsTime),
      ),
    };
  }
  return NOT_WHOLE;
}

/** Rewrites a date in figures so that it has one reading: left to itself, chrono would pick one. */
function withIsoDate(text: string, locale: string | null): string | Flagged {
  if (!/\d{4}/.test(text)) return NOT_WHOLE;
  const yearFirst = YEAR_FIRST.exec(text);
  const found = yearFirst ?? YEAR_LAST.exec(text);
  if (!found) return text;
  const [written, first, , second, third] = found;
  const rewrite = (year: string, month: string, day: string): string | Flagged => {
    const iso = `${year}-${twoDigits(month)}-${twoDigits(day)}`;
    const exists = new Date(iso).toJSON()?.startsWith(iso);
    if (exists) return text.replace(written, iso);
    return flagged(`is not a day of the calendar${locale && !yearFirst ? ` in ${locale}` : ''}`);
  };
  if (yearFirst) return rewrite(first, second, third);

  const [dayFirst, monthFirst] = [rewrite(third, second, first), rewrite(third, first, second)];
  const lead = locale === null ? null : leadOf(locale);
  if (lead) return lead === 'day' ? dayFirst : monthFirst;
  if (typeof dayFirst !== 'string') return monthFirst;
  if (typeof monthFirst !== 'string' || monthFirst === dayFirst) return dayFirst;
  return flagged('could be read two ways. Give the rule a locale, such as en-GB or en-US');
}

/** Its year must be written out: "2 days ago" and "3 Mar 20" do not say when. */
function isWhole({ start, text }: chrono.ParsedResult): boolean {
  return start.isCertain('day') && start.isCertain('month') && text.includes(String(start.get('year')));
}

function tellsTime({ start, text }: chrono.ParsedResult): boolean {
  return start.isCertain('hour') && CLOCK.test(text);
}

/** The time may stand apart from its date, as in "3 March 2020 | 14:30". */
function isoOf(date: chrono.ParsedComponents, time?: chrono.ParsedResult): string {
  const day = [date.get('year'), date.get('month'), date.get('day')].map(twoDigits).join('-');
  if (!time) return day;
  const { start, text } = time;
  const clock = [start.get('hour'), start.get('minute'), start.get('second')].map(twoDigits).join(':');
  const hasZone = start.isCertain('timezoneOffset') && ZONE.test(text.trim());
  return `${day}T${clock}${hasZone ? offsetOf(start.get('timezoneOffset') ?? 0) : ''}`;
}

function offsetOf(minutes: number): string {
  if (minutes === 0) return 'Z';
  const size = Math.abs(minutes);
  const parts = [Math.floor(size / MINUTES_PER_HOUR), size % MINUTES_PER_HOUR];
  return (minutes < 0 ? '-' : '+') + parts.map(twoDigits).join(':');
}

function twoDigits(part: string | number | null): string {
  return String(part ?? 0).padStart(2, '0');
}
