// What an element's style does to its text.

import { pixels, type Declaration, type Style } from './Style.ts';

/** Nothing is moved this far to be seen there. */
const OFF_SCREEN = -900;
/** A smaller margin only keeps letters from touching. */
const WORD_SPACE = 3;
const NO_AREA = /^rect\((?:[01](?:px)?[\s,]*){4}\)$|^inset\((?:50|100)%\)$/;
const SHRUNK = /scale[xy]?\(0\)/;

const isOutOfFlow = ({ position }: Style): boolean => position === 'absolute' || position === 'fixed';
const isSet = (value: string | undefined): boolean => value !== undefined && value !== 'none';

/** Whether it takes the element off the screen, yet leaves it to a screen reader. */
export function isForScreenReaders(style: Style): boolean {
  return (
    NO_AREA.test(style['clip-path'] ?? '') ||
    (isOutOfFlow(style) && NO_AREA.test(style.clip ?? '')) ||
    (pixels(style.width) <= 1 && pixels(style.height) <= 1 && /hidden|clip/.test(style.overflow ?? '')) ||
    pixels(style['text-indent']) <= OFF_SCREEN
  );
}

/** Whether it removes the element with all that is in it. `isInline` says that the opacity is the element's own. */
export function removes(style: Style, isInline: boolean): boolean {
  const isMoved = isOutOfFlow(style) || style.position === 'relative';
  // Scripts fade things in as the page is scrolled.
  const fadesIn = isInline || [style.transition, style.animation, style.transform].some(isSet);
  return (
    style.display === 'none' ||
    (isMoved && (pixels(style.left) <= OFF_SCREEN || pixels(style.top) <= OFF_SCREEN)) ||
    (SHRUNK.test(style.transform ?? '') && !isSet(style.animation)) ||
    (pixels(style.opacity) === 0 && !isSet(style.animation) && (isOutOfFlow(style) || !fadesIn))
  );
}

/** Undefined if the element inherits it. */
export function isInvisible({ visibility }: Style): boolean | undefined {
  return visibility && visibility !== 'inherit' ? /hidden|collapse/.test(visibility) : undefined;
}

/** Undefined if the element inherits it. */
export function hasNoSize({ 'font-size': size }: Style): boolean | undefined {
  if (pixels(size) === 0) return true;
  return size === undefined || /\dem$|%$|inherit/.test(size) ? undefined : false;
}

export function strikes(style: Style): boolean {
  return style['text-decoration']?.includes('line-through') ?? false;
}

export function raises(style: Style): boolean {
  const align = style['vertical-align'] ?? '';
  return (
    /super|top/.test(align) ||
    pixels(align) > 0 ||
    ((isOutOfFlow(style) || style.position === 'relative') && pixels(style.top) < 0) ||
    /translatey\(-/.test(style.transform ?? '')
  );
}

/** Whether a declaration is one that can hide or strike. An element with none of these needs no closer look. */
export function mayConceal({ property, value }: Declaration): boolean {
  switch (property) {
    case 'display':
      return value === 'none';
    case 'visibility':
      return value === 'hidden' || value === 'collapse';
    case 'opacity':
    case 'font-size':
      return pixels(value) === 0;
    case 'width':
      return pixels(value) <= 1;
    case 'left':
    case 'top':
    case 'text-indent':
      return pixels(value) <= OFF_SCREEN;
    case 'clip':
    case 'clip-path':
      return NO_AREA.test(value);
    case 'transform':
      return SHRUNK.test(value);
    default:
      return property === 'text-decoration' && value.includes('line-through');
  }
}

/** How far a text stands from its neighbour. `boxed` is side by side in boxes of their own, with no room between. */
export const DISTANCE = { none: 0, boxed: 1, spaced: 2, newLine: 3 } as const;

/** What an inline element's edge puts between the texts on its two sides. */
export function distanceAt(side: 'left' | 'right', style: Style, parent: Style): number {
  const layout = parent.display ?? '';
  const isItem = /flex|grid|box/.test(layout);
  if (style.display === 'none' || style.display === 'contents') return DISTANCE.none;
  if (isItem && parent['flex-direction']?.includes('column')) return DISTANCE.newLine;
  const isFloating = isSet(style.float) || isOutOfFlow(style);
  if (
    !isItem &&
    !isFloating &&
    /^(block|flex|grid|list-item|table|table-row|flow-root)$/.test(style.display ?? '')
  )
    return DISTANCE.newLine;

  const generated = style[side === 'left' ? '::before' : '::after'];
  const isSpread =
    layout.includes('grid') || isRoom(parent.gap) || /space/.test(parent['justify-content'] ?? '');
  const isMark = /^["'][.,]["']$/.test(generated ?? '');
  const isSpaced =
    (isItem && isSpread) ||
    style.float === 'right' ||
    style.display === 'table-cell' ||
    isRoom(style[`margin-${side}`]) ||
    isRoom(style[`padding-${side}`]) ||
    // A decimal mark joins cents to their amount.
    (isSet(generated) && !isMark && !(side === 'left' && /^["']{2}$/.test(generated ?? '')));
  if (isSpaced) return DISTANCE.spaced;
  const isSized = style.display === 'inline-block' && style.width !== undefined;
  return isItem || isFloating || isSized || isMark ? DISTANCE.boxed : DISTANCE.none;
}

function isRoom(length: string | undefined): boolean {
  return pixels(length) >= WORD_SPACE || /^(auto|calc|var)/.test(length ?? '');
}
