import type { Document } from '../../../engine/html/index.ts';
import type { Fit } from './Templates.ts';
import { textsOf, type Text } from './textsOf.ts';

/** The ways in which a page can fail to be what it was. Each is the cause that its failure is listed with. */
export const LOSS = {
  incomplete: 'Its scripts did not get all that it showed before.',
  cut: 'It breaks off before its end.',
  foreign: 'It shows next to nothing of what it did before, as an error or a check for robots would.',
  notice: 'It shows a notice in place of its content.',
  emptied: 'It has lost most of its content. That is believed if the next crawl finds the same.',
} as const;
export type Loss = (typeof LOSS)[keyof typeof LOSS];

/** Losing fewer texts than this is an ordinary edit. */
const MIN_LOST_TEXTS = 3;
/** Losing this many links, with the markup that held them, is losing a list. */
const MIN_LOST_LINKS = 5;
/** An error page has at most this many texts. */
const MAX_ERROR_TEXTS = 40;
/** A page that keeps this many texts still has the site's menus around it. */
const MIN_FRAME_TEXTS = 2;
/** Two views of what a page's own content is. Not every menu is marked as one, and not every page has a `<main>`. */
const CONTENTS = [(text: Text) => !text.isInFrame, (text: Text) => !text.isInFrame && text.isInMain];
/** A word, a number or a symbol. */
const PART = /[\p{L}\p{N}]+(?:[.,]\d+)*|\p{S}/gu;
const END = /<\/html>/i;
const END_LENGTH = 2000;

export interface Circumstances {
  /** Whether its scripts failed to get something. */
  isIncomplete?: boolean;
  /** How the new version compares with the other pages of its template. */
  fit?: Fit;
}

/**
 * How a page fails to be a new version of what it was, if it does. A true change puts new texts in the old places, or
 * the old texts in new places. An error or a notice loses both, and brings little of its own. No word has a meaning here.
 */
export function lossBetween(
  before: Document,
  now: Document,
  { isIncomplete, fit }: Circumstances = {},
): Loss | undefined {
  const [old, shown] = [textsOf(before), textsOf(now)];
  const [lost, gained] = [unsaidIn(shown, old), unsaidIn(old, shown)];
  if (isIncomplete && gained.length < lost.length) return LOSS.incomplete;
  if (lost.length < MIN_LOST_TEXTS) return undefined;
  if (shown.length === 0) return LOSS.foreign;
  const hasShrunk = gained.length < lost.length / 2;

  const places = new Set(shown.map(({ place }) => place));
  const vanished = lost.filter(({ place }) => !places.has(place));
  const shareOf = (texts: Text[]): number =>
    Math.max(
      ...CONTENTS.map((isIn) => texts.filter(isIn).length / Math.max(distinct(old).filter(isIn).length, 1)),
    );
  if (nameOf(before) === nameOf(now)) {
    const hasLostFooter = vanished.some((text) => text.isInFrame && text.words === old.at(-1)?.words);
    if (hasShrunk && !hasEnd(now) && (hasEnd(before) || hasLostFooter)) return LOSS.cut;
    const links = new Set(shown.map(({ link }) => link));
    const lostLinks = new Set(vanished.flatMap(({ link }) => (link && !links.has(link) ? link : [])));
    const hasLostList = lostLinks.size >= MIN_LOST_LINKS;
    return hasShrunk && shareOf(vanished) > (hasLostList ? 1 / 4 : 1 / 2) ? LOSS.emptied : undefined;
  }
  // Then it may be the old version that was the error.
  if (fit === 'fits') return undefined;
  const isFramed =
    distinct(old).length + distinct(shown).length - distinct([...old, ...shown]).length >= MIN_FRAME_TEXTS;
  const loss = isFramed ? LOSS.notice : LOSS.foreign;
  const [hasLostTexts, hasLostPlaces] = [
    !isFramed || shareOf(lost) > 3 / 4,
    vanished.length >= MIN_LOST_TEXTS,
  ];
  if (hasShrunk) return hasLostTexts || hasLostPlaces ? loss : undefined;
  if (!hasLostPlaces || vanished.length < lost.length / 2 || gained.length > MAX_ERROR_TEXTS)
    return undefined;
  return fit !== undefined || (hasLostTexts && gained.length <= 2 * lost.length) ? loss : undefined;
}

/** The texts that a page does not have, whole or in parts: a redesign may join "£" and "5" into "£5". */
function unsaidIn(page: Text[], texts: Text[]): Text[] {
  const partsOf = ({ words }: Text): string[] => words.match(PART) ?? [];
  const whole = new Set(page.map(({ words }) => words));
  const parts = new Set(page.filter(({ isInFrame }) => !isInFrame).flatMap(partsOf));
  return distinct(texts).filter(
    (text) => !whole.has(text.words) && !partsOf(text).every((part) => parts.has(part)),
  );
}

/** A label that each record repeats counts once. */
function distinct(texts: Text[]): Text[] {
  return [...new Map(texts.map((text) => [text.words, text])).values()];
}

/** Its title and main heading, without the counts and page numbers in them. */
function nameOf(document: Document): string {
  const names = ['title', 'h1'].flatMap((name) => document.elements(name).slice(0, 1));
  return names.map((node) => document.text(node).replace(/\d+/g, '')).join('\n');
}

function hasEnd({ source }: Document): boolean {
  return END.test(source.slice(-END_LENGTH));
}
