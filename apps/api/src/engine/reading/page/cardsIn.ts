import { groupBy } from '../../collections.ts';
import { HEADINGS, type Document } from '../../html/index.ts';

/** Two like elements are as often the columns of a layout, unless their tags say that they are items. */
const MIN_CARDS = 3;
const ITEM_TAGS = ['li', 'article'];
/** A larger element is a section of the page. */
const MAX_NODES = 200;

/** The children of an element that are cards: built alike, and each with a heading or a picture that is a link. */
export function cardsIn(document: Document, parent: number): Set<number> {
  const small = document.children(parent).filter((child) => document.after(child) - child <= MAX_NODES);
  const buildOf = (node: number): string =>
    [node, node + 1]
      .map((own) => `${document.name(own)}.${document.attribute(own, 'class')?.split(' ', 1)[0]}`)
      .join();
  const areEnough = (nodes: number[]): boolean =>
    nodes.length >= MIN_CARDS ||
    (nodes.length > 1 && nodes.every((node) => ITEM_TAGS.includes(document.name(node))));
  const cards = areEnough(small) ? small.filter((node) => leadsAway(document, node)) : [];
  return new Set(groupBy(cards, buildOf).filter(areEnough).flat());
}

function leadsAway(document: Document, card: number): boolean {
  let [linkEnd, headingEnd] = [card, card];
  for (let node = card; node < document.after(card); node++) {
    const name = document.name(node);
    if (name === 'a' && /^[^#]/.test(document.attribute(node, 'href') ?? '')) {
      if (node < headingEnd) return true;
      linkEnd = document.after(node);
    } else if (name === 'img' || HEADINGS.includes(name)) {
      if (node < linkEnd) return true;
      headingEnd = Math.max(headingEnd, document.after(node));
    }
  }
  return false;
}
