import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { groupBy } from '../collections.ts';
import { findTemplates } from '../templates/findDatasets.ts';
import { groupByTemplate } from './groupByTemplate.ts';
import { shopPages, STYLES } from '../templates/shops.fixture.ts';

/** The labels that each group has in it. */
function labelsOfGroups(pages, labelOf) {
  const templates = findTemplates(pages.map(({ html }) => ({ url: '', html })));
  return groupBy(pages.keys(), (page) => templates[page]).map((members) => [
    ...new Set(members.map((page) => labelOf(pages[page]))),
  ]);
}

describe('grouping by template', () => {
  it.each(STYLES)(
    'tells the lists, products and articles of a shop in %s markup apart, under one menu and footer',
    (style) => {
      const pages = shopPages(style).filter(({ template }) =>
        ['list', 'product', 'article'].includes(template),
      );
      expect(labelsOfGroups(pages, ({ template }) => template)).toEqual([['list'], ['product'], ['article']]);
    },
  );

  it('tells apart shops that sell the same things', () => {
    const pages = STYLES.flatMap((style) =>
      shopPages(style).flatMap((page) => (page.template === 'product' ? { ...page, style } : [])),
    );
    expect(labelsOfGroups(pages, ({ style }) => style)).toEqual(STYLES.map((style) => [style]));
  });

  it('finds every template, however rare, and numbers them from the commonest', () => {
    const sizes = fc.uniqueArray(fc.integer({ min: 2, max: 700 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(sizes, (counts) => {
      // Ten places of the template's own, with a text that differs from page to page.
      const layoutOf = (template, page) =>
        Array.from({ length: 10 }, (_, place) => ((template * 10 + place) << 8) | (page % 256));
      const layouts = counts.flatMap((count, template) =>
        Array.from({ length: count }, (_, page) => layoutOf(template, page)),
      );
      const rankOf = (count) => 1 + counts.filter((other) => other > count).length;
      expect(groupByTemplate(layouts)).toEqual(counts.flatMap((count) => Array(count).fill(rankOf(count))));
    });
    fc.assert(property, { seed: 7, numRuns: 4 });
  });
});
