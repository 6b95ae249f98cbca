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
  const [lost, gained] = [without(old, shown, 'words'), without(shown, old, 'words')];
  if (isIncomplete && gained.length < lost.length) return LOSS.incomplete;
  if (lost.length < MIN_LOST_TEXTS) return undefined;
  if (shown.length === 0) return LOSS.foreign;
  const hasShrunk = gained.length < lost.length / 2;

  const vanished = without(lost, shown, 'place');
  const own = (texts: Text[]): number => texts.filter(({ isInFrame }) => !isInFrame).length;
  const shareOf = (texts: Text[]): number => own(texts) / Math.max(own(old), 1);
  if (nameOf(before) === nameOf(now)) {
    const hasLostFooter = vanished.some((text) => text.isInFrame && text === old.at(-1));
    if (hasShrunk && !hasEnd(now) && (hasEnd(before) || hasLostFooter)) return LOSS.cut;
    const hasLostList = vanished.filter(({ isLink }) => isLink).length >= MIN_LOST_LINKS;
    return hasShrunk && shareOf(vanished) > (hasLostList ? 1 / 4 : 1 / 2) ? LOSS.emptied : undefined;
  }
  // Then it may be the old version that was the error.
  if (fit === 'fits') return undefined;
  const isFramed = old.length - lost.length >= MIN_FRAME_TEXTS;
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

function without(texts: Text[], others: Text[], part: 'words' | 'place'): Text[] {
  const known = new Set(others.map((text) => text[part]));
  return texts.filter((text) => !known.has(text[part]));
}

/** Its title and main heading, without the counts and page numbers in them. */
function nameOf(document: Document): string {
  const names = ['title', 'h1'].flatMap((name) => document.elements(name).slice(0, 1));
  return names.map((node) => document.text(node).replace(/\d+/g, '')).join('\n');
}

function hasEnd({ source }: Document): boolean {
  return END.test(source.slice(-END_LENGTH));
}
