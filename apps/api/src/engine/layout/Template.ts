import type { Document } from '../html/index.ts';
import { countEach, share, spread } from '../statistics.ts';
import { layoutOf, placesIn, type Layout } from './layoutOf.ts';

/** How a rule knows its pages from the site's others. The numbers are places, as `layoutOf` hashes them. */
export interface Template {
  /** For each variant of the template, places that only it has. */
  variants: number[][];
  /** The places that are usual on the site's other pages, and so are no sign of a further variant. */
  foreign: number[];
}

/** A place is usual on some pages if this share of them have it. */
const USUAL = 0.5;
/** Other templates have none of a variant's places, so a few are enough, and most can be optional. */
const MIN_SIGNS = 0.25;
const MAX_SIGNS = 40;

/** Takes a sample of each group of the template's pages, and of each other group. None if nothing tells them apart. */
export function describeTemplate(own: Layout[][], others: Layout[][]): Template | undefined {
  const foreign = [...new Set(others.flatMap(usualPlaces))];
  return foreign.length === 0 ? undefined : withVariants({ variants: [], foreign }, own);
}

/** The template, widened so that these pages fit it too. */
export function templateWith(template: Template, pages: Document[]): Template | undefined {
  return withVariants(template, [pages.map(layoutOf)]);
}

/** The rule for pages that a list leads to. The link vouches for them, so a rare variant is read too. */
export function forLinkedPages<Rule extends { template?: Template }>(rule: Rule): Rule {
  return { ...rule, template: undefined };
}

export function fitsTemplate(template: Template, page: Document): boolean {
  return layoutFits(template, layoutOf(page));
}

export function layoutFits({ variants }: Template, layout: Layout): boolean {
  const places = new Set(placesIn(layout));
  return variants.some((signs) => share(signs, (sign) => places.has(sign)) >= MIN_SIGNS);
}

function withVariants({ variants, foreign }: Template, groups: Layout[][]): Template | undefined {
  const template = { variants: [...variants], foreign };
  const taken = new Set(foreign);
  for (const layouts of groups.flatMap((group) => [group, ...group.map((layout) => [layout])])) {
    if (layouts.every((layout) => layoutFits(template, layout))) continue;
    const signs = usualPlaces(layouts).filter((place) => !taken.has(place));
    if (signs.length > 0) template.variants.push(spread(signs, MAX_SIGNS));
    else if (layouts.length === 1) return undefined;
  }
  return template;
}

function usualPlaces(layouts: Layout[]): number[] {
  const counts = countEach(layouts.flatMap(placesIn));
  return [...counts].flatMap(([place, count]) => (count >= USUAL * layouts.length ? place : []));
}
