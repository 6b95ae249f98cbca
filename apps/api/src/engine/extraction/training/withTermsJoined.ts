import { groupBy } from '../../collections.ts';
import { share } from '../../statistics.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { textNodes } from '../page/NodeRange.ts';
import type { Place } from '../rules/Place.ts';
import { attributeOf } from '../rules/valueAt.ts';
import type { Draft } from './newSlot.ts';

const TERM = /^(tag|categor|author|skill|genre)(?:s|y|ies)?$/i;

/** A record's tags, categories or authors are one list, though the records were aligned with a column for each. */
export function withTermsJoined(drafts: Draft[]): Draft[] {
  const termOf = (draft: Draft): string | undefined =>
    attributeOf(draft) === null && areTerms(draft.values.flat())
      ? TERM.exec(draft.suggestedName ?? '')?.[1].toLowerCase()
      : undefined;
  return groupBy(drafts, (draft) => termOf(draft) ?? draft).flatMap((alike) =>
    alike.length === 1 || repeatsItself(alike)
      ? alike
      : {
          ...alike[0],
          multiple: true,
          places: alike.flatMap(({ places }) => places.map(withFurtherItems)),
          values: alike[0].values.map((_, row) => alike.flatMap(({ values }) => values[row])),
        },
  );
}

/** Each is one text, and they are not the label that stands before the terms. */
function areTerms(values: Excerpt[]): boolean {
  const isLabel = values.length > 2 && new Set(values.map(({ text }) => text)).size === 1;
  return !isLabel && values.every(({ page, range }) => textNodes(page.document, range).length === 1);
}

/** A card may print its one category twice. */
function repeatsItself(alike: Draft[]): boolean {
  const textsIn = (row: number): string[] =>
    alike.flatMap(({ values }) => values[row].map(({ text }) => text));
  return share([...alike[0].values.keys()], (row) => new Set(textsIn(row)).size < textsIn(row).length) > 0.5;
}

/** Another record may have more of them than any that was aligned. */
function withFurtherItems(place: Place): Place {
  const isLone = place.kind === 'node' && !place.locator.many && place.until === null;
  return isLone ? { ...place, locator: { ...place.locator, takesTwins: true } } : place;
}
