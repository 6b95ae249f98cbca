import { FLAG, LOOK, ROOT, type Document } from '../Document.ts';
import { DISTANCE, distanceAt } from '../styles/effects.ts';
import type { PageStyles } from '../styles/PageStyles.ts';
import { figureFlags, isRaised, isSmaller, mayBeRaisedFigure } from './raisedFigures.ts';

const GAP = FLAG.spaced | FLAG.onNewLine;
/** Punctuation stays with its word, whatever margin its element has. */
const OPENS = /[([{“‘«/]/;
const CLOSES = /[.,;:!?)\]}”’»%/]/;
/** The two characters on either side of a joint inside one price. */
const INSIDE_PRICE = /^(?:.\p{Sc}\d.|\d[.,]\d.|.\d\p{Sc}\D)$/u;
const INSIDE_WORDS = /^.[\p{L}\d][\p{L}\d\p{Sc}].$/u;

/** A page's bare markup, with its styles and the looks of its nodes. */
interface Styled {
  markup: Document;
  styles: PageStyles;
  lookOf(node: number): number;
}

/** How a text is joined to the one before it, when the nodes with one of the `omitted` looks are left out. */
export function flagsOf(page: Styled, text: number, omitted: number): number {
  const { markup } = page;
  let flags = markup.flagsOf(text);
  if (!markup.isText(text) || (flags & FLAG.onNewLine && !mayBeRaisedFigure(markup, text))) return flags;
  let previous = text - 1;
  for (; previous > ROOT && !(markup.isText(previous) && (page.lookOf(previous) & omitted) === 0); previous--)
    flags |= markup.flagsOf(previous) & GAP;
  if (previous === ROOT) return flags;
  const styled = joined(markup, page.styles, previous, text, flags);
  if (styled !== flags && isInListing(markup, text)) return flags;
  return styled & FLAG.spaced || !partsStruckFigure(page, previous, text) ? styled : styled | FLAG.spaced;
}

/** In code, every space is written out. */
function isInListing(markup: Document, text: number): boolean {
  for (let node = text; node > ROOT; node = markup.parent(node)) if (markup.name(node) === 'pre') return true;
  return false;
}

/** A price that is struck out is no part of the one that touches it. */
function partsStruckFigure(page: Styled, previous: number, text: number): boolean {
  return (
    ((page.lookOf(previous) ^ page.lookOf(text)) & LOOK.struck) !== 0 &&
    /\d\D{0,2}$/.test(page.markup.decoded(previous)) &&
    /^\D{0,3}\d/.test(page.markup.decoded(text))
  );
}

/** A text's flags, with what styles and raised figures change in those that its markup gave it. */
function joined(
  document: Document,
  styles: PageStyles,
  previous: number,
  text: number,
  flags: number,
): number {
  const isFigure = mayBeRaisedFigure(document, text);
  if (flags & GAP && !isFigure) return flags;
  const { source } = document;
  const [end, start] = [document.end(previous), document.start(text)];
  if (OPENS.test(source[end - 1]) || CLOSES.test(source[start])) return flags;
  const distance = flags & GAP ? DISTANCE.spaced : distanceBetween(document, styles, previous, text);
  const figure =
    isFigure &&
    figureFlags(document, previous, text, {
      isRaised: () => isRaised(document, styles, text, previous),
      isSmaller: () =>
        !(flags & GAP) && distance < DISTANCE.newLine && isSmaller(document, styles, text, previous),
      touches: distance < DISTANCE.spaced,
    });
  if (figure) return figure;
  if (flags & GAP || distance === DISTANCE.none) return flags;
  if (distance === DISTANCE.newLine) return flags | GAP;
  const joint =
    document.decoded(previous).slice(-2).padStart(2) + document.decoded(text).slice(0, 2).padEnd(2);
  const isParted = distance === DISTANCE.boxed ? INSIDE_WORDS.test(joint) : true;
  return isParted && !INSIDE_PRICE.test(joint) ? flags | FLAG.spaced : flags;
}

/** The most that the elements do which end or begin between two texts. */
function distanceBetween(document: Document, styles: PageStyles, first: number, second: number): number {
  let distance: number = DISTANCE.none;
  const cross = (node: number, side: 'left' | 'right'): void => {
    distance = Math.max(distance, distanceAt(side, styles.of(node), styles.of(document.parent(node))));
  };
  for (let node = document.parent(first); !document.contains(node, second); node = document.parent(node))
    cross(node, 'right');
  for (let node = document.parent(second); node > first; node = document.parent(node)) cross(node, 'left');
  return distance;
}
