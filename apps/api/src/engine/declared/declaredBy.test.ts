import { expect, it } from 'vitest';
import { readDocument } from '../html/index.ts';
import { declaredBy, literalsAt, scriptThings } from './index.ts';

it.each([
  [
    'json-ld',
    `<script type="application/ld+json">{"@graph":[{"@type":"schema:Product","name":"Stool","offers":{"@id":"#o"}},{"@id":"#o","@type":"Offer","price":45},]}</script>`,
  ],
  [
    'microdata',
    `<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Stool</h1><p itemprop="offers" itemscope><b itemprop="price" content="45">$45</b></p></div><p itemprop="name">Shop</p>`,
  ],
  [
    'rdfa',
    `<div typeof="Product"><h1 property="name">Stool</h1><p property="offers" typeof="Offer"><b property="price" hidden>45</b></p></div>`,
  ],
])('gives %s as things with properties', (syntax, html) => {
  const { thing } = declaredBy(readDocument(html)).things.find((listed) =>
    listed.thing.types.includes('Product'),
  )!;
  expect(literalsAt(thing, 'name').map(({ text }) => text)).toEqual(['Stool']);
  expect(literalsAt(thing, 'offers.price').map((one) => [one.syntax, one.path, one.text])).toEqual([
    [syntax, 'Product.offers.price', '45'],
  ]);
});

it('gives the meta tags as one thing', () => {
  const { meta } = declaredBy(
    readDocument('<meta property="og:type" content="article"><meta name="DC.date" content="2026-03-03">'),
  );
  expect([meta.types, literalsAt(meta, 'dc:date')[0].text]).toEqual([['article'], '2026-03-03']);
});

it('finds the objects of a name in data scripts and in assignments', () => {
  const html = `<script id="DATA" type="application/json">{"props":[{"name":"Bowl","sku":"B"},{"name":"Stool","sku":"S1"}]}</script>
    <script>start(); window.state = {"note":"a } in a text","item":{"title":"stool","sku":"S2"}}; go();</script>`;
  const found = scriptThings(readDocument(html), 'Stool').flatMap((thing) => literalsAt(thing, 'sku'));
  expect(found.map(({ path, text }) => [path, text])).toEqual([
    ['DATA.props.sku', 'S1'],
    ['state.item.sku', 'S2'],
  ]);
});
