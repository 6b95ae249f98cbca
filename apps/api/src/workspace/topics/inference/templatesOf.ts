import type { PageSummary } from '../../../engine/hierarchy/index.ts';

/** Markup that fewer of the pages have than this is their content, not their template. */
const LEAST_SHARE = 0.02;
/** Pages are of one template if they share this much of their common markup (Jaccard's index). */
const LEAST_LIKENESS = 0.7;
/** More could not be told apart by colour. It also bounds the comparisons for each page. */
const MOST_TEMPLATES = 32;

/** Groups pages by the markup around their links. Each gets its group's number: from 1, or 0 if it fits none. */
export function templatesOf(pages: Pick<PageSummary, 'blocks'>[]): number[] {
  const placesOf = ({ blocks }: Pick<PageSummary, 'blocks'>): number[] => [
    ...new Set(blocks.map(({ place }) => place)),
  ];
  const pageCounts = new Map<number, number>();
  for (const page of pages) {
    for (const place of placesOf(page)) pageCounts.set(place, (pageCounts.get(place) ?? 0) + 1);
  }
  const isCommon = (place: number): boolean =>
    (pageCounts.get(place) ?? 0) >= Math.max(2, LEAST_SHARE * pages.length);

  const shapes = new Map<string, { places: number[]; count: number; template: number }>();
  const shapeOfPage = pages.map((page) => {
    const places = placesOf(page).filter(isCommon).sort();
    const shape = shapes.get(places.join()) ?? { places, count: 0, template: 0 };
    if (shape.count++ === 0) shapes.set(places.join(), shape);
    return shape;
  });

  // The commonest shapes found the templates, and the rarer ones join the first that they are like.
  const templates: Set<number>[] = [];
  for (const shape of [...shapes.values()].sort((a, b) => b.count - a.count)) {
    shape.template =
      1 + templates.findIndex((template) => likeness(template, shape.places) >= LEAST_LIKENESS);
    if (shape.template === 0 && templates.length < MOST_TEMPLATES)
      shape.template = templates.push(new Set(shape.places));
  }
  return shapeOfPage.map(({ template }) => template);
}

function likeness(template: Set<number>, places: number[]): number {
  const shared = places.filter((place) => template.has(place)).length;
  return shared / (template.size + places.length - shared);
}
