import { cached } from '../collections.ts';
import { placeIn, type Layout } from './layoutOf.ts';

/** A place that says this many different things is as much a field as any. */
const ENOUGH_TEXTS = 8;
/** Menus and footers say the same on every page, and there may be hundreds of places in them. */
const FIXED_WEIGHT = 0.1;
/** A place that every page has, such as the main heading, does little to tell them apart. */
const SITE_WIDE_WEIGHT = 0.75;
/** Nothing shows whether a place that only one page has is template or content. */
const LONE_WEIGHT = 0.5;

/**
 * How much each place tells of a page's template, from 0 to 1. All of a site's templates share its menus, so they are
 * told apart by where their own content goes: the places whose text differs from page to page.
 */
export function weighPlaces(layouts: Layout[]): Map<number, number> {
  const seen = new Map<number, { pages: number; texts: number[] }>();
  for (const layout of layouts) {
    for (let index = 0; index < layout.length; index++) {
      const entry = layout[index];
      const place = cached(seen, placeIn(entry), () => ({ pages: 0, texts: [] }));
      place.pages++;
      if (place.texts.length < ENOUGH_TEXTS && !place.texts.includes(entry)) place.texts.push(entry);
    }
  }
  const weights = new Map<number, number>();
  for (const [place, { pages, texts }] of seen) {
    const variety = (texts.length - 1) / (Math.min(pages, ENOUGH_TEXTS) - 1);
    weights.set(
      place,
      pages === 1
        ? LONE_WEIGHT
        : Math.max(FIXED_WEIGHT, variety) * (pages === layouts.length ? SITE_WIDE_WEIGHT : 1),
    );
  }
  return weights;
}
