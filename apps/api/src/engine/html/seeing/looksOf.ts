import { LOOK, type Document } from '../Document.ts';
import { hasNoSize, isForScreenReaders, isInvisible, removes, strikes } from '../styles/effects.ts';
import type { PageStyles } from '../styles/PageStyles.ts';
import { Unfolding, type Concealed } from './Unfolding.ts';

/** What these hold is for browsers that cannot show them. */
const EMBEDDING = ['video', 'audio', 'canvas', 'object'];

/** The `LOOK` of each node. */
export function looksOf(document: Document, styles: PageStyles): Uint8Array {
  const looks = new Uint8Array(document.size);
  const concealed = fallbacksOf(document);
  let [struckUpTo, veiledUpTo] = [0, 0];
  for (const node of styles.suspects()) {
    const style = styles.of(node);
    const to = document.after(node);
    if (node >= struckUpTo && strikes(style)) looks.fill(LOOK.struck, node, (struckUpTo = to));
    const hasOwnOpacity = styles.inline(node).some(({ property }) => property === 'opacity');
    if (removes(style, hasOwnOpacity)) {
      concealed.push({ node, how: document.name(node) === 'noscript' ? 'fallback' : 'removed' });
    } else if (isForScreenReaders(style)) {
      concealed.push({ node, how: 'spoken' });
    } else if (node >= veiledUpTo && (isInvisible(style) || hasNoSize(style))) {
      for (const part of veiledIn(document, node, styles)) concealed.push({ node: part, how: 'removed' });
      veiledUpTo = to;
    }
  }

  concealed.sort((a, b) => a.node - b.node);
  const unfolding = new Unfolding(document, concealed);
  let [hiddenUpTo, foldedUpTo] = [0, 0];
  for (const one of concealed) {
    if (one.node < hiddenUpTo) continue;
    const to = document.after(one.node);
    if (!unfolding.canUnfold(one)) {
      mark(looks, one.node, (hiddenUpTo = to), LOOK.hidden | (one.how === 'spoken' ? LOOK.spoken : 0));
    } else if (one.node >= foldedUpTo) {
      mark(looks, one.node, (foldedUpTo = to), LOOK.folded);
    }
  }
  return looks;
}

function mark(looks: Uint8Array, from: number, to: number, look: number): void {
  for (let node = from; node < to; node++) looks[node] |= look;
}

function fallbacksOf(document: Document): Concealed[] {
  return EMBEDDING.flatMap((name) => document.elements(name))
    .flatMap((element) => document.children(element))
    .map((node) => ({ node, how: 'fallback' }));
}

/** The largest wholly unseen parts of an element that is invisible or has no font size. What it holds can undo either. */
function veiledIn(document: Document, top: number, styles: PageStyles): number[] {
  const visit = (node: number, invisible: boolean, sizeless: boolean): number[] => {
    if (document.isText(node)) return invisible || sizeless ? [node] : [];
    const style = styles.of(node);
    const [isUnseen, isTiny] = [isInvisible(style) ?? invisible, hasNoSize(style) ?? sizeless];
    const children = document.children(node);
    const parts = children.flatMap((child) => visit(child, isUnseen, isTiny));
    const isWhole =
      parts.length === children.length && parts.every((part, index) => part === children[index]);
    // A picture needs no font.
    return isWhole && (isUnseen || (isTiny && children.length > 0)) ? [node] : parts;
  };
  return visit(top, false, false);
}
