import { groupBy } from '../../collections.ts';
import { HEADINGS, type Document } from '../../html/index.ts';

/** Two like elements are as often the columns of a layout. */
const MIN_CARDS = 3;
/** A larger element is a section of the page. */
const MAX_NODES = 200;

/** The children of an element that are cards: built alike, and each with a heading or a picture that is a link. */
export function cardsIn(document: Document, parent: number): Set<number> {
  const small = document.children(parent).filter((child) => document.after(child) - child <= MAX_NODES);
  const buildOf = (node: number): string =>
    [node, node + 1]
      .map((own) => `${document.name(own)}.${document.attribute(own, 'class')?.split(' ', 1)[0]}`)
      .join();
  const cards = small.length < MIN_CARDS ? [] : small.filter((node) => leadsAway(document, node));
  return new Set(
    groupBy(cards, buildOf)
      .filter(({ length }) => length >= MIN_CARDS)
      .flat(),
  );
}

function leadsAway(document: Document, card: number): boolean {
  let linkEnd = card;
  for (let node = card; node < document.after(card); node++) {
    const name = document.name(node);
    if (name === 'a' && /^[^#]/.test(document.attribute(node, 'href') ?? '')) {
      if (HEADINGS.includes(document.name(document.parent(node)))) return true;
      linkEnd = document.after(node);
    } else if (node < linkEnd && (name === 'img' || HEADINGS.includes(name))) {
      return true;
    }
  }
  return false;
}
