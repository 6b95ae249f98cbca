// The roles whose value is a score, a count or a length of time.

import { readNumber } from '../../values/readNumber.ts';
import type { Parsed } from '../Answer.ts';
import { ofSpot, roleClues } from '../model/roleClues.ts';
import { meaningsOf } from '../page/labelsIn.ts';
import { claimsAt } from './claimsAt.ts';
import { counted, countsOf, factRole } from './factRole.ts';

export const RATING = factRole({
  schema: 'aggregateRating.ratingValue',
  labels: ['rating'],
  names: /rating/i,
  rivalNames: /count|total/i,
  isLoose: true,
  parse(text) {
    const value = Number(
      /^\d{1,3}(?:[.,]\d+)?(?=$|\s?\/\s?\d|\s\p{L}+(?: \p{L}+)? (?:5|10)\b)/u
        .exec(text)?.[0]
        .replace(',', '.'),
    );
    return value > 0 ? { value, text } : undefined;
  },
  clues: roleClues(
    {},
    // A whole number beside the stars is more often the count of votes.
    { name: 'bare', expected: -4, measure: ofSpot(({ text }) => /^\d+$/.test(text)) },
  ),
});

export const REVIEW_COUNT = factRole({
  schema: 'aggregateRating.reviewCount aggregateRating.ratingCount',
  names: /(?:review|rating)s?[-_]*count/i,
  spots: (subject) => countsOf(subject, 'review_count'),
  parse(text) {
    const { value } = readNumber(text.replace(/(?<=\d)[.,](?=\d{3})/g, ''), { locale: null });
    return value !== null && Number.isInteger(value) && value >= 0 ? { value, text } : undefined;
  },
  clues: roleClues({}, counted('review_count')),
});

export const SERVINGS = factRole({
  schema: 'recipeYield yield',
  labels: ['servings'],
  names: /servings|yield/i,
  rivalNames: /nutrition|size/i,
  isLoose: true,
  spots: (subject) => countsOf(subject, 'servings'),
  parse(text) {
    const value = Number(/^\D{0,20}(\d{1,3})(?!\d)/.exec(text)?.[1]);
    return value > 0 ? { value, text } : undefined;
  },
  clues: roleClues({ far: -1 }, counted('servings')),
});

const ISO_DURATION = /^P(?:0Y)?(?:0M)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/i;

/** "PT1H30M", or "1 hr 30 mins". */
function parseMinutes(text: string): Parsed | undefined {
  const [days, hours, minutes, seconds] = [1, 2, 3, 4].map((part) =>
    Number(ISO_DURATION.exec(text)?.[part] ?? 0),
  );
  let value = Math.round((days * 24 + hours) * 60 + minutes + seconds / 60);
  const opening = value > 0 ? '' : (/^(?:\d+(?:[.,]\d+)?\s?\p{L}+[.,]?\s?)+/u.exec(text)?.[0] ?? '');
  for (const [, count, unit] of opening.matchAll(/(\d+(?:[.,]\d+)?)\s?(\p{L}+)/gu)) {
    const meanings = meaningsOf(unit);
    value +=
      Number(count.replace(',', '.')) *
      (meanings.includes('hours') ? 60 : Number(meanings.includes('minutes')));
  }
  return value > 0 ? { value, text } : undefined;
}

export const TOTAL_MINUTES = factRole({
  schema: 'totalTime',
  claims(subject) {
    const parts = ['prepTime', 'cookTime'].flatMap((schema) =>
      claimsAt(subject, { schema }, parseMinutes).slice(0, 1),
    );
    const value = parts.reduce((total, part) => total + Number(part.value), 0);
    return parts
      .slice(0, 1)
      .map((part) => ({ ...part, value, text: parts.map(({ text }) => text).join(' + '), isFirst: false }));
  },
  labels: ['total_minutes'],
  rivalLabels: ['otherTime'],
  names: /total[-_]*time|duration/i,
  isLoose: true,
  parse: parseMinutes,
  clues: roleClues({ far: -1 }),
});
