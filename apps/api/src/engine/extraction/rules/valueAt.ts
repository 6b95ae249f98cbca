import type { Span } from '../../Page.ts';
import { attributeValue } from '../page/attributeValue.ts';
import { excerptIn, markupExcerpt, type Excerpt } from '../page/Excerpt.ts';
import { lineage, nodesIn } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Slot } from './Rule.ts';

/** What someone means by pointing at a span for a slot: its text, or the link or image in it or around it. */
export function valueAt(page: PageIndex, span: Span, slot: Slot): Excerpt | undefined {
  const attribute = attributeOf(slot);
  if (attribute === null) return excerptIn(page, span) ?? excerptIn(page.inSight('all'), span);
  const { document } = page;
  const first = document.nodeAt(span.start);
  const inside = nodesIn(
    { from: first, to: document.nodeAt(span.end - 1) + 1 },
    (node) => document.end(node) > span.start,
  );
  for (const node of [...inside, ...lineage(document, first)]) {
    const value = attributeValue(page, node, attribute);
    if (value) return markupExcerpt(page, node, value);
  }
  return undefined;
}

/** The attribute that a slot's values are, if they are not text. */
export function attributeOf({ places: [place] }: Pick<Slot, 'places'>): string | null {
  return place?.kind === 'node' ? place.attribute : null;
}
