import { cached } from '../../collections.ts';
import { matchesIn } from '../../matchesIn.ts';
import { readDate } from '../../values/readDate.ts';
import type { Parsed } from '../Answer.ts';
import { logShare } from '../model/Clue.ts';
import { from, ofSpot, roleClues } from '../model/roleClues.ts';
import { monthOf } from '../page/monthOf.ts';
import type { PageView, Spot } from '../page/PageView.ts';
import type { Subject } from '../page/Subject.ts';
import { claimsAt, type Paths } from './claimsAt.ts';
import type { Claim, Cues, Role, RoleClue } from './Role.ts';
import { sightingsAt } from './spots.ts';

/** A date that a page shows. A span of days has two, each written out in full. */
interface Mention extends Spot {
  first: string;
  last?: string;
}

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`[0-3]?\d(?:st|nd|rd|th|er|º|\.)?`;
/** The letters of the alphabets that write a month as a word. A pattern with `\p{L}` takes far longer to compile. */
const LETTER = '[A-Za-zÀ-ɏͰ-ӿא-ي]';
const MONTH = String.raw`(?:de )?${LETTER}{3,12}\.?`;
const UNTIL = String.raw`\s?(?:[-–—]|to|bis|au|al)\s?`;
const NOON = String.raw`\s?[apAP]\.?[mM]\b`;
const TIME = String.raw`\d\d?(?::\d\d){1,2}(?:${NOON})?|\d\d?${NOON}`;
const FORMS = [
  String.raw`(?:(?<day>${DAY})(?<month> ${MONTH})?${UNTIL})?(?<lastDay>${DAY})[\s-](?<lastMonth>${MONTH}),?[\s-](?:de )?(?<year>${YEAR})`,
  String.raw`(?<month2>${MONTH}) (?<day2>${DAY})(?:${UNTIL}(?<lastMonth2>${MONTH} )?(?<lastDay2>${DAY}))?,? (?<year2>${YEAR})`,
  String.raw`${YEAR}\s?[-/.年년]\s?\d\d?\s?[-/.月월]\s?\d\d?[日일]?`,
  String.raw`\d\d?[-/.]\s?\d\d?[-/.]\s?${YEAR}`,
];
const DATE = new RegExp(
  String.raw`(?<!${LETTER}|\d)(?<date>${FORMS.join('|')})(?!\d)(?:[\s,|@·–-]+(?:${LETTER}{1,3}\.? ){0,2}(?<time>${TIME}))?`,
  'g',
);
const HAS_YEAR = new RegExp(YEAR);
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;
const DATE_IN_ADDRESS = new RegExp(String.raw`/(${YEAR})[-/]([01]\d)[-/]([0-3]\d)(?!\d)`);
/** Only the dates nearest to the title are read, since reading one is slow. */
const MAX_DATES = 10;

function parseDate(text: string, { setting }: PageView): Parsed | undefined {
  const iso = ISO.exec(text);
  if (iso) {
    const [, day, clock, seconds = ':00', zone = ''] = iso;
    // Years such as 0001 and 1970 stand for a date that was never set.
    if (day <= '1970-01-01' || !new Date(day).toJSON()?.startsWith(day)) return undefined;
    const offset = zone.length > 1 ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}` : zone;
    return { value: clock ? `${day}T${clock}${seconds}${offset.replace(/^[+-]00:00$/, 'Z')}` : day, text };
  }
  // The parser tries every language before it gives up.
  if (text.search(DATE) < 0) return undefined;
  const reading = readDate(text, /^\d{4}-/.test(text) ? null : setting.locale);
  if (reading.value !== null) return { value: reading.value, text };
  return /^[\d\s./-]+$/.test(text) && /[./-]/.test(text)
    ? { value: null, text, flag: `“${text}” ${reading.flag}.` }
    : undefined;
}

const mentions = new WeakMap<PageView, Mention[]>();

export function mentionsOf(page: PageView): Mention[] {
  return cached(mentions, page, () => {
    const { document } = page;
    const marked = document.elements('time').flatMap((node): Mention[] => {
      const [spot, first] = [page.spotOf(node), document.attribute(node, 'datetime')];
      return spot && first && ISO.test(first) ? [{ ...spot, first }] : [];
    });
    const markedLines = new Set(marked.map(({ line }) => line));
    const written = page.statements
      .filter((line) => HAS_YEAR.test(line.text) && !markedLines.has(line))
      .flatMap((line) =>
        matchesIn(line.text, DATE).flatMap(({ index, 0: all, groups = {} }) => {
          const ends = endsOf(groups, page.setting.locale);
          return ends ? { ...page.spotIn(line, index, index + all.length), ...ends } : [];
        }),
      );
    return [...marked, ...written];
  });
}

/** The days that a match names. Nothing, if its word is no month, as in "Top 10 2026". */
function endsOf(
  parts: Partial<Record<string, string>>,
  locale: string | null,
): Pick<Mention, 'first' | 'last'> | undefined {
  const year = parts.year ?? parts.year2;
  const time = parts.time ? ` ${parts.time}` : '';
  if (!year) return { first: parts.date + time };
  const isoOf = (day = '', name = ''): string | undefined => {
    const month = monthOf(name.trim().replace(/^de |\.$/g, ''), locale);
    return month
      ? [year, month, Number.parseInt(day)].map((part) => String(part).padStart(2, '0')).join('-')
      : undefined;
  };
  const first = isoOf(
    parts.day ?? parts.day2 ?? parts.lastDay,
    parts.month ?? parts.month2 ?? parts.lastMonth,
  );
  const last = isoOf(
    parts.lastDay ?? parts.lastDay2 ?? parts.day2,
    parts.lastMonth ?? parts.lastMonth2 ?? parts.month2,
  );
  if (!first || !last) return last ? { first: last } : undefined;
  // A span over the new year gives only the year that it ends in.
  return first === last
    ? { first: first + time }
    : { first: first < last ? first : Number(year) - 1 + first.slice(4), last };
}

const readings = new WeakMap<Mention, Parsed | false>();

function dayOf({ value, text }: Parsed): string {
  return typeof value === 'string' ? value.slice(0, 10) : text;
}

// A date among many words is one that the text speaks of.
const IN_WORDS: RoleClue = {
  name: 'inWords',
  expected: -2,
  measure: ofSpot(({ line, start, end }) =>
    logShare(Math.max(0, line.text.length - (end - start) - 30), 100),
  ),
};

function dateRole(paths: Paths, cues: Cues, clues: RoleClue[]): Role {
  return {
    ...cues,
    claims: (subject) => claimsAt(subject, paths, (text) => parseDate(text, subject.page)),
    sightings: (subject) =>
      sightingsAt(
        subject,
        mentionsOf(subject.page),
        (mention) => {
          const parsed = cached(readings, mention, () => parseDate(mention.first, subject.page) ?? false);
          return parsed ? { ...parsed, text: mention.text } : undefined;
        },
        MAX_DATES,
      ),
    agree: (a, b) => dayOf(a) === dayOf(b),
    clues: [...clues, IN_WORDS],
  };
}

function claimInAddress({ page }: Subject): Claim[] {
  const parsed = parseDate(DATE_IN_ADDRESS.exec(page.url)?.slice(1).join('-') ?? '', page);
  return parsed ? [{ ...parsed, source: 'address', isFirst: true }] : [];
}

const MODIFIED_NAMES = /modified|updated/i;

const published = dateRole(
  {
    schema: 'datePublished datePosted dateCreated',
    meta: `article:published_time article:published og:published_time og:article:published_time datePublished pubdate publishdate
      publish-date published-date published publication_date citation_publication_date dc:date:issued dcterms:issued dc:date dcterms:created date`,
    script:
      'datePublished publishedAt publishDate publishedDate firstPublishedAt datePosted postedAt date createdAt',
  },
  { labels: ['published'], rivalLabels: ['modified'], names: /publish|posted|date|byline|(?<![a-z])time/i },
  roleClues(
    { any: -1.5, schema: 5, meta: 4, script: 3, labelled: 2, named: 1.5, rivalLabel: -1.5, oneOfMany: -2 },
    // Blogs and papers file a page under the day that it came out.
    { name: 'inAddress', expected: 3, measure: from('address') },
  ),
);
export const PUBLISHED: Role = {
  ...published,
  claims: (subject) => [...published.claims(subject), ...claimInAddress(subject)],
};

export const MODIFIED = dateRole(
  { schema: 'dateModified', meta: 'article:modified_time og:updated_time dcterms:modified last-modified' },
  { labels: ['modified'], names: MODIFIED_NAMES },
  roleClues({ any: -4, schema: 8, meta: 6.5, labelled: 6, named: 3, first: 0 }),
);

export const STARTS = dateRole(
  { schema: 'startDate', meta: 'event:start_time', script: 'startDate startsAt startTime start' },
  {
    labels: ['starts'],
    rivalLabels: ['ends', 'modified'],
    names: /start|date|when/i,
    rivalNames: /publish|posted|end-?(?:date|time)/i,
  },
  roleClues({ any: -1, labelled: 2, named: 1.5 }),
);

const ends = dateRole(
  { schema: 'endDate', meta: 'event:end_time', script: 'endDate endsAt endTime end' },
  { labels: ['ends'], names: /(?<![a-z])end|dtend/i },
  roleClues(
    { any: -4, schema: 8, script: 6, labelled: 6, named: 4, first: 0 },
    // "3–5 May" ends on the fifth.
    { name: 'closesSpan', expected: 6, measure: ofSpot((spot, { subject }) => closesSpan(spot, subject)) },
  ),
);

function closesSpan(spot: Spot, { answers }: Subject): boolean {
  const opening = answers.starts?.shown;
  if (spot.line !== opening?.line) return false;
  return spot === opening
    ? 'last' in spot
    : new RegExp(`^${UNTIL}(?:\\p{L}+,? )?$`, 'u').test(spot.line.text.slice(opening.end, spot.start));
}

export const ENDS: Role = {
  ...ends,
  sightings: (subject) =>
    sightingsAt(
      subject,
      mentionsOf(subject.page),
      ({ first, last, text }) => {
        const parsed = parseDate(last ?? first, subject.page);
        return parsed && { ...parsed, text };
      },
      MAX_DATES,
    ),
};
