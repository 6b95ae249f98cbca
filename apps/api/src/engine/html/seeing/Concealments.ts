import { ROOT, type Document } from '../Document.ts';
import { hasNoSize, isForScreenReaders, isInvisible, removes, strikes } from '../styles/effects.ts';
import type { PageStyles } from '../styles/PageStyles.ts';

/** Why a node is not on the screen when the page has loaded. */
export type Concealment = 'removed' | 'spoken' | 'fallback';

/** What a node's own style does. `veiling` passes to what it holds: an ancestor has settled which parts are invisible. */
const EFFECT = {
  known: 1,
  removed: 2,
  spoken: 4,
  fallback: 8,
  struck: 16,
  veiling: 32,
  embedding: 64,
  within: 128,
} as const;
const CONCEALING = EFFECT.removed | EFFECT.spoken | EFFECT.fallback;
/** What these hold is for browsers that cannot show them. */
const EMBEDDING = new Set(['video', 'audio', 'canvas', 'object']);

/** Which of a page's nodes their own styles take off the screen or strike out. */
export class Concealments {
  private readonly document: Document;
  private readonly styles: PageStyles;
  private readonly effects: Uint8Array;
  private readonly veiled = new Set<number>();

  constructor(document: Document, styles: PageStyles) {
    this.document = document;
    this.styles = styles;
    this.effects = new Uint8Array(document.size);
    this.effects[ROOT] = EFFECT.known;
  }

  of(node: number): Concealment | undefined {
    const effects = this.effectsOn(node);
    if (effects & EFFECT.fallback) return 'fallback';
    return effects & EFFECT.spoken ? 'spoken' : effects & EFFECT.removed ? 'removed' : undefined;
  }

  /** Whether the node or one of its ancestors is concealed. */
  isWithinAny(node: number): boolean {
    return (this.effectsOn(node) & (CONCEALING | EFFECT.within)) !== 0;
  }

  strikes(node: number): boolean {
    return (this.effectsOn(node) & EFFECT.struck) !== 0;
  }

  private effectsOn(node: number): number {
    return (this.effects[node] ||= this.workOut(node));
  }

  private workOut(node: number): number {
    const { document, styles } = this;
    const above = this.effectsOn(document.parent(node));
    let effects = EFFECT.known | (above & EFFECT.veiling) | (above & EFFECT.embedding ? EFFECT.fallback : 0);
    if (above & (CONCEALING | EFFECT.within)) effects |= EFFECT.within;
    const isElement = !document.isText(node);
    if (isElement && EMBEDDING.has(document.name(node))) effects |= EFFECT.embedding;
    if (isElement && styles.mayConceal(node)) {
      const style = styles.of(node);
      const hasOwnOpacity = styles.inline(node).some(({ property }) => property === 'opacity');
      if (strikes(style)) effects |= EFFECT.struck;
      if (removes(style, hasOwnOpacity)) {
        effects |= document.name(node) === 'noscript' ? EFFECT.fallback : EFFECT.removed;
      } else if (isForScreenReaders(style)) {
        effects |= EFFECT.spoken;
      } else if (!(above & EFFECT.veiling) && (isInvisible(style) || hasNoSize(style))) {
        for (const part of this.veiledIn(node, false, false)) this.veiled.add(part);
        effects |= EFFECT.veiling;
      }
    }
    return effects & EFFECT.veiling && this.veiled.has(node) ? effects | EFFECT.removed : effects;
  }

  /** The largest wholly unseen parts of an element that is invisible or has no font size. What it holds can undo either. */
  private veiledIn(node: number, invisible: boolean, sizeless: boolean): number[] {
    if (this.document.isText(node)) return invisible || sizeless ? [node] : [];
    const style = this.styles.of(node);
    const [isUnseen, isTiny] = [isInvisible(style) ?? invisible, hasNoSize(style) ?? sizeless];
    const children = this.document.children(node);
    const parts = children.flatMap((child) => this.veiledIn(child, isUnseen, isTiny));
    const isWhole =
      parts.length === children.length && parts.every((part, index) => part === children[index]);
    // A picture needs no font.
    return isWhole && (isUnseen || (isTiny && children.length > 0)) ? [node] : parts;
  }
}
