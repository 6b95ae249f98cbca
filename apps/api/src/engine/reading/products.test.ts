import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDocument } from '../html/index.ts';
import { BUY, jsonLd, pageOf, rowOf } from './pages.fixture.ts';
import { readPage } from './readPage.ts';

const offer = (price: unknown, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'USD', ...more });
const declaring = (more: object) => ({ head: jsonLd({ '@type': 'Product', name: 'Oak Stool', ...more }) });
const stool = (main: string, options = {}) => rowOf('Oak Stool', main + BUY, options);
const CARDS = `<section><h2>More to see</h2>${[12, 18, 25, 31, 44]
  .map(
    (price) =>
      `<div class="card"><a href="/p${price}"><h3>Bowl ${price}</h3></a><p class="price">$${price}.00</p></div>`,
  )
  .join('')}</section>`;

it.each([2, 3, 4])('takes a list of %i cards, each with a button to buy, for no product', (count) => {
  const card = (_, index) =>
    `<li><h3><span><a href="/p${index}">Bowl ${index}</a></span></h3><p class="price">$1${index}.00</p>${BUY}</li>`;
  expect(rowOf('Bowls', `<ul>${Array.from({ length: count }, card).join('')}</ul>`).kind).toBe('other');
});

describe('a price', () => {
  it.each([
    ['struck out', '<p><del>$60.00</del> <ins>$45.00</ins></p>'],
    [
      'struck out by a style',
      '<style>.a{text-decoration:line-through}</style><p><b class="a">$60.00</b> <b>$45.00</b></p>',
    ],
    ['labelled', '<p>Was $60.00</p><p>Now $45.00</p><p>You save $15.00</p>'],
    ['called regular', '<p class="price">Regular price $60.00 Sale price $45.00</p>'],
    ['only named', '<p><span class="old-price">$60.00</span> <span class="price">$45.00</span></p>'],
    ['second', '<p class="price">$45.00 <s>$60.00</s></p><p>or 4 payments of $11.25</p>'],
  ])('is what is asked now, where the old one is %s', (_, prices) => {
    expect(stool(prices)).toMatchObject({ kind: 'product', price: 45, price_currency: 'USD', old_price: 60 });
  });

  it.each([
    ['de-DE', '1.299,00 €', 1299, 'EUR'],
    ['de-CH', 'CHF 1’299.50', 1299.5, 'CHF'],
    ['fr-FR', '19€99', 19.99, 'EUR'],
    ['sv-SE', '1 299 kr', 1299, 'SEK'],
    ['es-CL', '$24.990', 24990, 'CLP'],
    ['ja-JP', '1,280円', 1280, 'JPY'],
    ['en-IN', '₹1,09,999', 109999, 'INR'],
    ['en-US', '$<b>229</b><sup>99</sup>', 229.99, 'USD'],
    ['en-US', '<span>$</span><span>229</span><span>99</span>', 229.99, 'USD'],
  ])('is read in %s from %s', (lang, text, price, currency) => {
    expect(stool(`<p class="price">${text}</p>`, { lang })).toMatchObject({
      price,
      price_currency: currency,
    });
  });

  it('is not the one without tax that follows it', () => {
    expect(stool('<p class="price">$48.00</p><p class="price">Ex Tax: $40.00</p>').price).toBe(48);
  });

  it('has both ends of a range', () => {
    expect(stool('<p class="price">$45.00 – $80.00</p>')).toMatchObject({ price: 45, price_max: 80 });
  });

  it.each(['$4/mo', '($30.00/lb)', '$32.00 / 100 g', '-$15.00', '+ $25.00', 'Member price $40.00'])(
    'is not %s, before or after it',
    (other) => {
      const lines = ['$45.00', other].map((text) => `<p class="price">${text}</p>`);
      expect([lines, lines.toReversed()].map((both) => stool(both.join('')).price)).toEqual([45, 45]);
    },
  );

  it.each(['<p>Gift wrap (+$5.00)</p>', '<table><tr><td>Suggested price</td><td>$60.00</td></tr></table>'])(
    'is missing where there is only %s',
    (other) => {
      expect(stool(`<p>Call us for a quote</p>${other}`, { kind: 'product' }).price ?? null).toBeNull();
    },
  );

  it('is the shown one where the declared one is stale, and says so', () => {
    const row = stool('<p class="price"><del>$60.00</del> $45.00</p>', declaring({ offers: offer(60) }));
    expect(row).toMatchObject({
      price: 45,
      old_price: 60,
      _flags: ['price: The page shows “$45.00”, but declares 60.'],
    });
  });

  it('is never taken from the cards of other products', () => {
    const main = `<p>Sold out</p>${CARDS}`;
    expect(rowOf('Oak Stool', main, { kind: 'product' }).price ?? null).toBeNull();
    const row = rowOf('Oak Stool', main, declaring({ offers: offer('45.00') }));
    expect(row).toMatchObject({ price: 45, availability: 'OutOfStock' });
    expect(row._flags).toBeUndefined();
  });

  it('is not the 0 that a shop declares for want of one', () => {
    expect(stool('<p>Call us</p>', declaring({ offers: offer(0) }))).not.toHaveProperty('price');
  });

  it('is the sale price whatever the amounts and their order', () => {
    const cents = fc.integer({ min: 100, max: 500_000 });
    const written = (amount: number) =>
      (amount / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
    fc.assert(
      fc.property(cents, cents, fc.boolean(), (price, saving, isOldFirst) => {
        const both = [`<s>${written(price + saving)}</s>`, `<b>${written(price)}</b>`];
        const row = stool(
          `<p class="price">${(isOldFirst ? both : both.reverse()).join(' ')}</p><p>Save ${written(saving)}</p>${CARDS}`,
        );
        expect([row.price, row.old_price]).toEqual([price / 100, (price + saving) / 100]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('a product', () => {
  const FACTS = {
    sku: 'OS-12',
    gtin: '5012345678900',
    brand: 'Hollow Tree',
    availability: 'InStock',
    rating: 4.5,
    review_count: 12,
  };

  it('is read from JSON-LD', () => {
    const head = declaring({
      sku: 'OS-12',
      gtin13: '5012345678900',
      brand: { '@type': 'Brand', name: 'Hollow Tree' },
      image: [{ url: '/stool.jpg' }],
      description: '<p>Three legs &amp; a seat</p>',
      aggregateRating: { ratingValue: '4.5', reviewCount: 12 },
      offers: offer('45.00', { priceCurrency: 'CAD', availability: 'https://schema.org/InStock' }),
    });
    expect(rowOf('Oak Stool', '<p>$45.00</p>', head)).toMatchObject({
      ...FACTS,
      kind: 'product',
      title: 'Oak Stool',
      image: 'https://timber.example/stool.jpg',
      description: 'Three legs & a seat',
      price: 45,
      price_currency: 'CAD',
    });
  });

  it.each([
    [
      'en-US',
      'SKU: OS-12|EAN: 5012345678900|Brand: Hollow Tree|In stock|Rated 4.5 out of 5|12 reviews|Categories',
    ],
    [
      'de-DE',
      'Art.-Nr. OS-12|EAN 5012345678900|Marke: Hollow Tree|Auf Lager|Bewertung: 4,5 von 5|12 Bewertungen|Kategorien',
    ],
    [
      'ja-JP',
      '商品コード：OS-12|JANコード：5012345678900|ブランド：Hollow Tree|在庫あり|評価：4.5|12件のレビュー|カテゴリ',
    ],
  ])('is read from its labels in %s', (lang, lines) => {
    const main = `<p class="price">€45</p><p>${lines.replaceAll('|', '</p><p>')}: <a href="/a">Hall</a>, <a href="/b">Gifts</a></p>`;
    expect(stool(main, { lang })).toMatchObject({ ...FACTS, kind: 'product', categories: ['Hall', 'Gifts'] });
  });

  it('has the variants of its group', () => {
    const variant = (name: string, price: number, availability: string) => ({
      '@type': 'Product',
      name,
      sku: name[0],
      offers: offer(price, { availability }),
    });
    const group = declaring({
      '@type': 'ProductGroup',
      hasVariant: [variant('Low', 45, 'InStock'), variant('Tall', 60, 'OutOfStock')],
    });
    expect(stool('<p>$45.00</p>', group).variants).toEqual([
      { title: 'Low', sku: 'L', price: 45, availability: 'InStock' },
      { title: 'Tall', sku: 'T', price: 60, availability: 'OutOfStock' },
    ]);
  });

  it('is found in a script by its title, and its cents are not taken for dollars', () => {
    const variants = [
      { title: 'Low', price: 4500, available: true },
      { title: 'Tall', price: 6000, available: false },
    ];
    const data = {
      others: [{ title: 'Bowl', barcode: '4000000000006' }],
      item: { title: 'Oak Stool', price: 4500, barcode: '5012345678900', variants },
    };
    expect(
      stool(`<p class="price">$45.00</p><script>window.state = ${JSON.stringify(data)};</script>`),
    ).toMatchObject({
      price: 45,
      gtin: '5012345678900',
      variants: [
        { price: 45, availability: 'InStock' },
        { price: 60, availability: 'OutOfStock' },
      ],
    });
  });

  it('says which element shows each answer, and where it is declared', () => {
    const page = pageOf(
      'Oak Stool',
      `<p><s>$60.00</s> <b id="now">$45.00</b></p><p>SKU: <i id="code">OS-12</i></p>${BUY}`,
      declaring({ offers: offer(45) }),
    );
    const document = readDocument(page);
    const answers = readPage(page, { fields: ['price', 'sku'] }).fields.map(({ answer }) => answer!);
    expect(answers.map(({ shown }) => document.attribute(shown!.node, 'id'))).toEqual(['now', 'code']);
    expect(answers.map(({ declared }) => declared?.path)).toEqual(['Product.offers.price', undefined]);
  });

  it('is not what a list of products is', () => {
    const row = rowOf('Bowls', CARDS + CARDS);
    expect(row.kind).toBe('other');
    expect(row).not.toHaveProperty('price');
  });
});
