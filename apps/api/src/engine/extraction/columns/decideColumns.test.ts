import { describe, expect, it } from 'vitest';
import { extractTyped } from '../../rows/extractTyped.ts';
import { findDatasets } from '../../templates/findDatasets.ts';
import {
  correctRule,
  discover,
  enclose,
  extract,
  findRecords,
  learn,
  nameSlot,
  parseRule,
  typeSlot,
} from '../index.ts';
import { selectedSlots } from '../rules/slots.ts';

const THINGS = ['Anvil Stand', 'Bench Vice', 'Coal Rake', 'Drift Punch', 'Ember Tongs', 'Flux Spoon'];
const slugOf = (name) => name.toLowerCase().replace(' ', '-');
const pageOf = (body, path = '', head = '') => ({
  url: `https://forge.example/${path}`,
  html: `<html lang="en"><head>${head}</head><body><main>${body}</main></body></html>`,
});
const listOf = (card, heading = 'Tools') =>
  pageOf(
    `<h1>${heading}</h1><ul>${THINGS.map((name, i) => `<li class="tile">${card(name, i)}</li>`).join('')}</ul>`,
  );
const titled = (name) =>
  `<h3 class="x-clamp"><a class="plain-link" href="/t/${slugOf(name)}">${name}</a></h3>`;
const rowsOf = (page) => extract(discover([page])[0], page);
const pick = (rows, ...names) => rows.map((row) => names.map((name) => row[name]));

describe('a list', () => {
  const shop = (isReduced) =>
    listOf(
      (
        name,
        i,
      ) => `<span class="vendor">Smithy ${'ABC'[i % 3]}</span><img src="/i/${i}.jpg" alt="${name}">${titled(name)}
      <div class="money">${isReduced(i) ? `<s>$${i + 40}.00</s> <b>$${i + 20}.00</b>` : `$${i + 20}.00`}</div>
      <p class="u-mt">Forged in ${1990 + i}</p><a href="/cart?add=${i}" class="btn">Add to cart</a>`,
    );

  it.each([
    ['$1.2 million', 1_200_000],
    ['$1.4M', 1_400_000],
    ['₹1.2 Cr.', 12_000_000],
    ['120 Tsd. €', 120_000],
    ['45 k€', 45_000],
    ['-$5,000', -5000],
    ['$20 <i>M</i>', 20],
    ['₹45 L', null],
  ])('reads the price %s whole, though it has met only plain ones', (price, value) => {
    const plain = shop((i) => i === 1);
    const [rule] = discover([plain]);
    const typed = typeSlot(rule, selectedSlots(rule).find(({ role }) => role === 'price').id, 'money');
    const page = { ...plain, html: plain.html.replace('$20.00', () => price) };
    expect(extractTyped(typed, page)[0].price).toBe(value);
  });

  it('keeps the site’s words for stock beside the standard one', () => {
    const stock = (i) => ['Sold out', 'In stock', 'In stock: 2'][i % 3];
    const page = listOf((name, i) => `${titled(name)}<b>$${i + 20}.00</b><p>${stock(i)}</p>`);
    expect(pick(rowsOf(page), 'availability', 'stock').slice(0, 3)).toEqual([
      ['OutOfStock', 'Sold out'],
      ['InStock', 'In stock'],
      ['InStock', 'In stock: 2'],
    ]);
  });

  it('is not doubled by a short carousel for phones', () => {
    const links = THINGS.map((name) => `<li>${titled(name)}</li>`).join('');
    const page = pageOf(`<ul>${links}</ul><ul class="carousel" style="display:none">${links}</ul>`);
    expect(rowsOf(page)).toHaveLength(THINGS.length);
  });

  it('has its standard columns first, no button, and no name of a class', () => {
    const page = shop((i) => i === 1);
    const [rule] = discover([page]);
    expect(parseRule(JSON.parse(JSON.stringify(rule)))).toEqual(rule);
    expect(rule.kind).toBe('product');
    expect(Object.entries(extract(rule, page)[1]).slice(1)).toEqual([
      ['title', 'Bench Vice'],
      ['link', 'https://forge.example/t/bench-vice'],
      ['image', 'https://forge.example/i/1.jpg'],
      ['price', '$21.00'],
      ['old_price', '$41.00'],
      ['brand', 'Smithy B'],
      ['Forged in', '1991'],
    ]);
  });

  it('gives the price that is asked once a sale begins', () => {
    const [before, after] = [shop(() => false), shop((i) => i > 2)];
    const asked = THINGS.map((_, i) => [`$${i + 20}.00`]);
    const examples = [0, 1].map((i) => ({ name: THINGS[i], price: asked[i][0] }));
    for (const rule of [discover([before])[0], learn(examples, [before])])
      expect(pick(extract(rule, after), 'price')).toEqual(asked);
  });

  it.each([
    ['$25 <span>Save $5</span>', '$25', undefined],
    ['<span>Was</span> $30 Save $5 <b class="price">$25</b>', '$25', '$30'],
    ['<span class="price">$25</span><p>From 4 packs, $22 each</p>', '$25', undefined],
    ['<span>$30</span> <span>$25</span>', '$25', '$30'],
  ])('takes the price and the old one from %s', (tag, price, old) => {
    expect(
      pick(rowsOf(listOf((name) => `${titled(name)}<div>${tag}</div>`)), 'price', 'old_price')[0],
    ).toEqual([price, old]);
  });

  it('does not fill an old price that a record lacks', () => {
    const page = listOf(
      (name, i) =>
        `${titled(name)}<span>$${i + 20}.00</span>${i < 2 ? `<span class="was">$${i + 40}.00</span>` : `<span>$${i} shipping</span>`}`,
    );
    const rule = learn(
      [0, 1].map((i) => ({ name: THINGS[i], was: `$${i + 40}.00` })),
      [page],
    );
    expect(extract(rule, page).map(({ was }) => was)).toEqual(['$40.00', '$41.00', null, null, null, null]);
  });

  it('learns every reduced price from the correction of one', () => {
    const page = shop((i) => i % 2);
    const block = { start: page.html.indexOf('<ul>'), end: page.html.indexOf('</ul>') };
    const [enclosed] = enclose(page, block, { encoding: 'block-tag' });
    const all = findRecords(enclosed, page, { slots: 'all' });
    const slotId = Object.keys(all[0].cells).find((id) => all[0].cells[id].value === '$20.00');
    const start = page.html.indexOf('$21.00');
    const verdict = { url: page.url, record: all[1], slotId, spans: [{ start, end: start + 6 }] };
    const rule = correctRule(nameSlot(enclosed, slotId, 'price'), verdict, [page]);
    expect(pick(extract(rule, page), 'price')).toEqual(THINGS.map((_, i) => [`$${i + 20}.00`]));
  });

  it('gives a range two columns, and a title that holds an amount stays a title', () => {
    const page = listOf(
      (name, i) =>
        `${titled(i ? name : 'Voucher for $50 of tools')}<p class="price">$${i + 20}${i === 2 ? ' – $35' : ''}</p>`,
    );
    expect(pick(rowsOf(page), 'title', 'price', 'price_max').slice(0, 3)).toEqual([
      ['Voucher for $50 of tools', '$20', null],
      ['Bench Vice', '$21', null],
      ['Coal Rake', '$22', '$35'],
    ]);
  });

  it.each([
    ['$80–120k', 80_000],
    ['$800–1.2k', 800],
  ])('reads the low end of %s', (range, value) => {
    const page = listOf((name, i) => `${titled(name)}<p class="price">${i ? `$${i + 20}` : range}</p>`);
    const [found] = discover([page]);
    const { id } = selectedSlots(found).find(({ role }) => role === 'price');
    expect(extractTyped(typeSlot(found, id, 'money'), page)[0].price).toBe(value);
  });

  it('gives both ends of a range their sign, and leaves a range beside the price whole', () => {
    const page = listOf(
      (name, i) =>
        `${titled(name)}<p class="price">$${i + 10}–${i + 20}</p><p class="sales">$1.${i}–2.5M</p>`,
    );
    const amounts = Object.values(rowsOf(page)[0]).filter((value) => /^[$\d]/.test(value));
    expect(amounts.sort()).toEqual(['$1.0–2.5M', '$10', '$20']);
  });

  it('gives a range whole, and no price, to a rule that has no column for its top', () => {
    const priced = (top) =>
      listOf((name, i) => `${titled(name)}<p class="price">$${i + 20}${i === 2 ? top : ''}</p>`);
    const [found] = discover([priced('')]);
    const { id } = selectedSlots(found).find(({ role }) => role === 'price');
    const rows = extractTyped(typeSlot(found, id, 'money'), priced(' – $35'));
    expect(pick(rows, 'price', 'price_text').slice(1, 3)).toEqual([
      [21, '$21'],
      [null, '$22 – $35'],
    ]);
  });

  it('keeps a power of ten and a footnote with their number', () => {
    const row = (name, i) =>
      `<tr><td>${name}<td>${i + 1}.5×10<sup>−${i + 1}</sup><td>$${i + 20}<sup>${i + 7}</sup>`;
    const page = pageOf(`<table><tr><th>Tool<th>Wear<th>Price${THINGS.map(row).join('')}</table>`);
    const [found] = discover([page]);
    const typed = selectedSlots(found).reduce(
      (rule, slot) => typeSlot(rule, slot.id, slot.suggestedType),
      found,
    );
    expect(pick(extractTyped(typed, page), 'Wear', 'price').slice(2, 4)).toEqual([
      [0.0035, 22],
      [0.00045, 23],
    ]);
    expect(selectedSlots(found)).toHaveLength(3);
  });

  it('of jobs has salaries, and a place stays whole', () => {
    const places = ['Ely, NV, US', 'US', 'Bend, OR, US', 'TX, US', 'Hilo, HI, US', 'Remote, US'];
    const page = listOf(
      (name, i) =>
        `${titled(`${name} Maker`)}<span class="location">${places[i]}</span> <span>$${50 + i}K–$${70 + i}K</span>`,
      'Jobs',
    );
    expect(pick(rowsOf(page), 'location', 'salary_min', 'salary_max')).toEqual(
      places.map((place, i) => [place, `$${50 + i}K`, `$${70 + i}K`]),
    );
  });

  it('can have a column as Markdown', () => {
    const page = listOf(
      (name, i) =>
        `${titled(name)}<div class="note">Use <b>gently</b>, see <a href="/n${i}">note ${i}</a></div>`,
    );
    const rule = learn(
      [0, 1].map((i) => ({ name: THINGS[i], note: `Use gently, see note ${i}` })),
      [page],
    );
    expect(extractTyped(typeSlot(rule, 's2', 'markdown'), page)[5]).toEqual({
      _url: page.url,
      name: 'Flux Spoon',
      note: 'Use **gently**, see [note 5](https://forge.example/n5)',
    });
  });
});

describe('pages of one kind', () => {
  it('keep a standard column that is the same on all, and have each fact once', () => {
    const pages = THINGS.map((name, i) => {
      const offers = { price: i + 20, priceCurrency: 'CAD', availability: 'https://schema.org/InStock' };
      const data = JSON.stringify({ '@type': 'Product', name, sku: `F-10${i}`, offers });
      const body = `<h1>${name}</h1><p class="price">$${i + 20}.00</p><dl><dt>Weight<dd>${i + 1} kg<dt>SKU<dd>F-10${i}</dl>`;
      return pageOf(body, `t/${slugOf(name)}`, `<script type="application/ld+json">${data}</script>`);
    });
    const [{ source, preview }] = findDatasets(pages);
    expect(preview.headers).toEqual(['title', 'price', 'availability', 'sku', 'Weight']);
    expect(extractTyped(source.rule, pages[2])).toMatchObject([
      { price: 22, price_currency: 'CAD', availability: 'InStock', sku: 'F-102' },
    ]);
  });

  it('have an article’s date, authors and body', () => {
    const text = (name, step) =>
      `<p>In step ${step}, the ${name} is heated until it glows, and is then left in a box of dry sand, well away from any draught, to cool for ${name.length} hours.</p>`;
    const pages = THINGS.map((name, i) =>
      pageOf(
        `<article><h1>Making a ${name}</h1><p class="byline">By <a rel="author" href="/desk">Forge Desk</a>, <time datetime="2026-04-1${i}">1${i} April 2026</time></p>
        ${text(name, 1)}<h2>Cooling</h2>${text(name, 2)}${text(name, 3)}</article><footer>Made by the river</footer>`,
        `notes/${slugOf(name)}`,
      ),
    );
    const [row] = extractTyped(findDatasets(pages)[0].source.rule, pages[1]);
    expect(row).toMatchObject({
      title: 'Making a Bench Vice',
      published: '2026-04-11',
      authors: ['Forge Desk'],
    });
    expect(row.markdown).toMatch(/hours\.\n\n## Cooling\n\nIn step 2/);
  });
});
