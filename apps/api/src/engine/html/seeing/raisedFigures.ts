// Digits that follow a number in an element of their own are its cents, a power or a footnote, and never more of its digits.

import { cached } from '../../collections.ts';
import { decimalMarkOf, knownLocale } from '../../locales.ts';
import { FLAG, ROOT, type Document } from '../Document.ts';
import { raises } from '../styles/effects.ts';
import type { PageStyles } from '../styles/PageStyles.ts';
import { pixels } from '../styles/Style.ts';

/** The longest is such as "99 EUR" or "12,14". */
const LONGEST_FIGURE = 12;
const CURRENCY = String.raw`(?:\p{Sc}|(?<!\p{L})(?:[A-Z]{3}|kr|zł|Kč|lei|лв|руб|грн|R[sM]?|Fr|TL)(?!\p{L})\.?)`;
/** A whole amount at the end of a text, and any currency before it. */
const WHOLE_AMOUNT = new RegExp(
  String.raw`(?:(${CURRENCY})\s?|(?<![\d.,]))(\d{1,3}(?:[.,'’\s]\d{3})+|\d+)([.,]?)$`,
  'u',
);
const CENTS = new RegExp(String.raw`^\d\d(?:\s?(${CURRENCY})|(?![\d.,]?\d|\s?[\p{L}%]))`, 'u');
const PRICE_AT_END = new RegExp(String.raw`${CURRENCY}\s?\d[\d.,'’\s]*$`, 'u');
const WITHOUT_CENTS = /[¥￥₩₫]|JPY|KRW|VND/;
const CENTS_CLASS = /(?<![a-z])(?:cents|fraction|decimals?)(?![a-z])/i;
const PRICE_CLASS = /price|amount/i;
const FIGURE_START = /(?:[-−]|&minus;)?\d/y;
/** A footnote's number, or an exponent. */
const MARK = /^[-−]?\d{1,3}(?:, ?\d{1,3})*\)?$/;
const NUMBER_AND_UNIT = /\d ?[^\d\s]{0,3}$/;
/** A currency beside an amount is at most this many nodes away. */
const REACH = 6;
const ENOUGH = 30;
/** An element that is called a price is at most this far above its cents. */
const PRICE_LEVELS = 3;

/** A quick test, which nearly all texts fail. */
export function mayBeRaisedFigure(document: Document, text: number): boolean {
  const start = document.start(text);
  FIGURE_START.lastIndex = start;
  return document.end(text) - start <= LONGEST_FIGURE && FIGURE_START.test(document.source);
}

/** Whether a node stands above the line. An element that also holds `beside` raises both, and so neither. */
export function isRaised(document: Document, styles: PageStyles, node: number, beside = ROOT): boolean {
  for (let own = node; !document.contains(own, beside); own = document.parent(own)) {
    if (document.isText(own)) continue;
    const style = styles.of(own);
    if (document.isBlock(own) && !style.display?.startsWith('inline')) return false;
    if (raises(style)) return true;
  }
  return false;
}

/** Whether a text's own element gives it a smaller font than that of another text. */
export function isSmaller(document: Document, styles: PageStyles, text: number, other: number): boolean {
  const [own, others] = [text, other].map((node) => styles.of(document.parent(node))['font-size']);
  return document.name(document.parent(text)) === 'small' || pixels(own) < pixels(others ?? '1em');
}

interface Position {
  isRaised: () => boolean;
  /** It is in a smaller font, and only a style parts it from the text before. */
  isSmaller: () => boolean;
  /** There is no room between it and the text before. */
  touches: boolean;
}

/** The flags of a short figure that belongs to the number before it, or else 0. */
export function figureFlags(document: Document, previous: number, text: number, position: Position): number {
  // Templates leave comments between the pieces of one text.
  const isSameElement = document.parent(previous) === document.parent(text);
  const own = document.decoded(previous).slice(-ENOUGH);
  if (isSameElement || !NUMBER_AND_UNIT.test(own)) return 0;
  const isRaised = position.isRaised();
  const figure = document.decoded(text);
  const isNamed =
    CENTS_CLASS.test(classesAbove(document, text, 1)) ||
    (PRICE_CLASS.test(classesAbove(document, text, 2)) &&
      endsItsBox(document, text, previous) &&
      position.isSmaller());
  if (!isRaised && !isNamed && !position.touches) return 0;

  const before = neighbour(document, previous, -1) + own;
  const [, leading, amount, mark] = WHOLE_AMOUNT.exec(before) ?? [];
  const following = CENTS.exec(figure + (figure.length === 2 ? neighbour(document, text, 1) : ''));
  // Cents that stand out may have a unit after them: "ea", "lb".
  const standsOut = (isRaised || isNamed) && /^\d\d$/.test(figure);
  const currency = leading ?? following?.[1];
  const isPrice = currency
    ? !WITHOUT_CENTS.test(currency)
    : standsOut && PRICE_CLASS.test(classesAbove(document, text, PRICE_LEVELS));
  const isFootnote =
    (document.name(document.parent(text)) === 'a' && !document.contains(document.parent(text), previous)) ||
    (isPrice && standsOut && !isNamed && !mark && isAmongFootnotes(document, document.parent(text)));
  if (amount && (following || standsOut) && !isFootnote) {
    if (mark) return FLAG.continues;
    if (isPrice) return usesComma(document, amount) ? FLAG.afterComma : FLAG.afterPoint;
  }
  // "12.<sup>5</sup>" has its decimals raised.
  if (mark && !isFootnote) return isRaised ? FLAG.continues : 0;
  if (!isRaised || !MARK.test(figure)) return 0;
  // The space keeps a footnote from being read as cents.
  return FLAG.superscript | (isFootnote ? FLAG.spaced : 0);
}

/** Whether a text's element stands beside the text before, and is the last in their parent. */
function endsItsBox(document: Document, text: number, previous: number): boolean {
  const box = document.parent(document.parent(text));
  return document.contains(box, previous) && document.after(box) === text + 1;
}

const footnoteKinds = new WeakMap<Document, Map<string, Set<string>>>();

/** Whether the like of an element, in the like of its place, holds a figure that cannot be cents. */
function isAmongFootnotes(document: Document, element: number): boolean {
  const name = document.name(element);
  const kindOf = (own: number): string =>
    `${document.name(document.parent(own))} ${classesAbove(document, own + 1, PRICE_LEVELS)}`;
  const isFootnote = (own: number): boolean =>
    document.after(own) === own + 2 &&
    document.isText(own + 1) &&
    mayBeRaisedFigure(document, own + 1) &&
    /^(?:[1-9]|\d+, ?\d+)$/.test(document.decoded(own + 1)) &&
    PRICE_AT_END.test(neighbour(document, own + 1, -1));
  const byName = cached(footnoteKinds, document, () => new Map<string, Set<string>>());
  return cached(byName, name, () => new Set(document.elements(name).filter(isFootnote).map(kindOf))).has(
    kindOf(element),
  );
}

function classesAbove(document: Document, node: number, levels: number): string {
  const parent = document.parent(node);
  if (levels === 0 || parent === ROOT) return '';
  return `${document.attribute(parent, 'class') ?? ''} ${classesAbove(document, parent, levels - 1)}`;
}

/** The text just before or after a text, if it is on the same line. */
function neighbour(document: Document, text: number, step: 1 | -1): string {
  for (
    let node = text + step;
    node > ROOT && node < document.size && Math.abs(node - text) <= REACH;
    node += step
  ) {
    if (!document.isText(node)) continue;
    const later = Math.max(node, text);
    if (document.isOnNewLine(later)) return '';
    const gap = document.isSpaced(later) ? ' ' : '';
    return step > 0
      ? gap + document.decoded(node).slice(0, ENOUGH)
      : document.decoded(node).slice(-ENOUGH) + gap;
  }
  return '';
}

/** The decimal mark is the one that does not group the amount's thousands, or else that of the page's language. */
function usesComma(document: Document, amount: string): boolean {
  if (/[.,]/.test(amount)) return amount.includes('.');
  const language = document.name(ROOT + 1) === 'html' ? document.attribute(ROOT + 1, 'lang') : undefined;
  return decimalMarkOf(knownLocale(language ?? '') ?? 'en') === ',';
}
