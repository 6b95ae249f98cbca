import { FLAG, LOOK, NO_NODE, ROOT, type Document } from '../Document.ts';
import { DISTANCE, distanceAt } from '../styles/effects.ts';
import type { PageStyles } from '../styles/PageStyles.ts';
import { figureFlags, isRaised, mayBeRaisedFigure } from './raisedFigures.ts';

const GAP = FLAG.spaced | FLAG.onNewLine;
/** Punctuation stays with its word, whatever margin its element has. */
const OPENS = /[([{“‘«/]/;
const CLOSES = /[.,;:!?)\]}”’»%/]/;
/** The two characters on either side of a joint inside one price. */
const INSIDE_PRICE = /^(?:.\p{Sc}\d.|\d[.,]\d.|.\d\p{Sc}\D)$/u;
const INSIDE_WORDS = /^.[\p{L}\d][\p{L}\d\p{Sc}].$/u;

/**
 * The `FLAG` of each node when those with one of the `omitted` looks are left out: how each text that remains
 * is joined to the one before it. `document` is the bare markup.
 */
export function flagsOf(
  document: Document,
  styles: PageStyles,
  looks: Uint8Array,
  omitted: number,
): Uint8Array {
  const flags = document.flags.slice();
  let [previous, gap, codeEnd] = [NO_NODE, 0, 0];
  const listings = document.elements('pre');
  for (let node = ROOT, listing = 0; node < document.size; node++) {
    if (node === listings[listing]) codeEnd = Math.max(codeEnd, document.after(listings[listing++]));
    if (looks[node] & omitted) {
      flags[node] |= FLAG.omitted;
      gap |= flags[node] & GAP;
    } else if (document.isText(node)) {
      flags[node] |= gap;
      if (previous !== NO_NODE && node >= codeEnd)
        flags[node] = joined(document, styles, previous, node, flags[node]);
      if (previous !== NO_NODE && endsStruckFigure(document, looks, previous, node))
        flags[node] |= FLAG.spaced;
      previous = node;
      gap = 0;
    }
  }
  return flags;
}

/** A price that is struck out is no part of the one that touches it. */
function endsStruckFigure(document: Document, looks: Uint8Array, previous: number, text: number): boolean {
  return (
    ((looks[previous] ^ looks[text]) & LOOK.struck) !== 0 &&
    /\d\D{0,2}$/.test(document.decoded(previous)) &&
    /^\D{0,3}\d/.test(document.decoded(text))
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
