import { describe, expect, it } from 'vitest';
import { repairRule } from '../extraction/drift/repairRule.ts';
import { extract } from '../extraction/index.ts';
import { readDocument } from '../html/index.ts';
import { findDatasets } from '../templates/findDatasets.ts';
import { layoutOf, placesIn } from './layoutOf.ts';
import { productsOf, shopPages } from '../templates/shops.fixture.ts';

describe('a proposed rule’s template', () => {
  const pages = shopPages('semantic');
  const products = pages.filter(({ template }) => template === 'product');
  const [{ source, details }] = findDatasets(pages);

  it('keeps a list’s rule off the related products, which have the same markup', () => {
    const rowsOn = (rule) => products.flatMap((page) => extract(rule, page));
    expect(rowsOn({ ...source.rule, template: undefined })).not.toEqual([]);
    expect(rowsOn(source.rule)).toEqual([]);
  });

  it('is repaired with the rule when the site renames its boxes', () => {
    const renamed = products.map(({ url, html }) => ({
      url,
      html: html.replace(/class="(product|summary|related|reviews)"/g, 'class="new-$1"'),
    }));
    const pricesBy = (rule) => renamed.flatMap((page) => extract(rule, page)).map(({ price }) => price);
    expect(pricesBy(details.rule)).toEqual([]);
    expect(pricesBy(repairRule(details.rule, renamed).rule)).toEqual(
      productsOf(40).map(({ price }) => price),
    );
  });

  it('is made of numbers that rule files keep, and that must therefore never change', () => {
    const html = '<div class="card wide"><h1>Tea</h1><p class="price-2">£3</p><ul><li>Green</ul></div>';
    expect(placesIn(layoutOf(readDocument(html)))).toMatchInlineSnapshot(`
      [
        2566116,
        2583016,
        3666061,
      ]
    `);
  });
});
