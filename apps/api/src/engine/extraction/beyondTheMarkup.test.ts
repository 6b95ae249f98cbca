import { describe, expect, it } from 'vitest';
import { findDatasets } from '../templates/findDatasets.ts';
import { productsOf, shopPages, withSizes } from '../templates/shops.fixture.ts';
import {
  correctRule,
  discover,
  extract,
  findRecords,
  learn,
  parseRule,
  selectSlot,
  visibleSlots,
} from './index.ts';
import { BOOKS, each, encloseMain, pageOf, rowsOf } from './pages.fixture.ts';

const saved = (rule) => parseRule(JSON.parse(JSON.stringify(rule)));
const card = (b, folder = 'books') =>
  `<li class="book"><h3><a href="/${folder}/${b.year}">${b.title}</a></h3><p class="price">${b.price}</p></li>`;
const stockOf = (b) => String(b.title.length);
const item = (b) => ({ name: b.title, depot: { town: b.town, left: b.title.length } });

describe('values in a script', () => {
  const script = (data) =>
    `<script id="__NEXT_DATA__" type="application/json">${JSON.stringify(data)}</script>`;
  const listOf = (books, inScript = books.toReversed()) =>
    pageOf(`<ul>${each(books, (b) => card(b))}</ul>${script({ props: { hits: inScript.map(item) } })}`);
  const pages = BOOKS.map((b, i) =>
    pageOf(
      `<h1>${b.title}</h1><p class="price">${b.price}</p><a href="/next">${BOOKS[(i + 1) % 6].title}</a>
      <script>window.state = ${JSON.stringify({ cache: { [`Book:${i + 1}`]: item(BOOKS[(i + 1) % 6]), [`Book:${i}`]: item(b) }, shelf: `S-${b.year}` })};</script>`,
      `books/${i}`,
    ),
  );

  it('are taught by one page, and are the page’s own and not a related thing’s', () => {
    const rule = saved(learn([{ _url: pages[0].url, town: 'Oslo', shelf: 'S-1941' }], pages.slice(0, 2)));
    expect(rowsOf(rule, ...pages)).toEqual(BOOKS.map(({ town, year }) => ({ town, shelf: `S-${year}` })));
  });

  it('are taught by two records of a list, whatever order the script has', () => {
    const rows = BOOKS.map(({ title, town }) => ({ title, town }));
    expect(rowsOf(saved(learn(rows.slice(0, 2), [listOf(BOOKS)])), listOf(BOOKS))).toEqual(rows);
  });

  it('are left empty where two things of one name disagree', () => {
    const rule = learn(
      BOOKS.slice(0, 2).map(({ title, town }) => ({ title, town })),
      [listOf(BOOKS)],
    );
    const [first, second] = rowsOf(rule, listOf(BOOKS, [...BOOKS, { ...BOOKS[0], town: 'Bergen' }]));
    expect([first.town, second.town]).toEqual([null, 'Lima']);
  });

  it.each([
    ['an enclosed list', () => encloseMain(listOf(BOOKS)), [listOf(BOOKS)]],
    ['discovered pages', () => discover(pages, { only: 'pages' })[0], pages],
  ])('are on offer in %s, and can be ticked', (_, make, run) => {
    const rule = saved(make());
    const slot = visibleSlots(rule).find(({ suggestedName }) => suggestedName === 'depot left');
    expect(slot.selected).toBe(false);
    expect(rowsOf(selectSlot(rule, slot.id, true), ...run).map((row) => row['depot left'])).toEqual(
      BOOKS.map(stockOf),
    );
  });
});

describe('variants', () => {
  const pages = withSizes(shopPages('semantic', { products: 12 })).filter(
    ({ template }) => template === 'product',
  );
  const [{ name: title, code }] = productsOf(1);

  it('are named in the products’ table, and have a table of their own', () => {
    const [products, variants] = findDatasets(pages);
    expect(extract(products.source.rule, pages[0])[0].variants).toEqual(['Small', 'Large']);
    expect(variants).toMatchObject({ name: 'Product variants', count: 24, exact: true });
    expect(rowsOf(saved(variants.source.rule), pages[0])).toMatchObject([
      { title, variant: 'Small', price: '5.1 GBP', sku: `${code}-S`, availability: 'InStock' },
      { title, variant: 'Large', price: '7.1 GBP', sku: `${code}-L`, availability: 'OutOfStock' },
    ]);
    expect(findDatasets(pages, { known: [products.source.rule] }).map(({ name }) => name)).toEqual([
      'Product variants',
    ]);
  });

  it('are found on one page, and leave a product that has none its one row', () => {
    const [rule] = discover([pages[0]], { only: 'variants' });
    const plain = shopPages('semantic').find(({ url }) => url === pages[0].url);
    expect(rowsOf(rule, pages[0], plain)).toMatchObject([
      { title, variant: 'Small' },
      { title, variant: 'Large' },
      { title, variant: null, price: '£5.10', sku: code },
    ]);
    expect(discover([plain], { only: 'variants' })).toEqual([]);
    const verdict = { url: pages[0].url, record: findRecords(rule, pages[0])[0], slotId: 'price' };
    expect(() => correctRule(rule, verdict, pages)).toThrow('Override the value in the records instead.');
  });
});

describe('a thing that is listed twice', () => {
  const listOf = (books, folder) => pageOf(`<ul>${each(books, (b) => card(b, folder))}</ul>`, folder);
  const [rule] = discover([listOf(BOOKS, 'new')]);
  const thingsOn = (page, own = rule) =>
    findRecords(own, page, { withThing: true }).map(({ thing }) => thing);

  it('is known again through another category, but not with another price or link', () => {
    const changed = [BOOKS[0], { ...BOOKS[1], price: '$1.00' }, { ...BOOKS[2], year: '1999' }, BOOKS[3]];
    const known = thingsOn(listOf(BOOKS, 'new'));
    expect(thingsOn(listOf(changed, 'sale')).map((thing) => known.indexOf(thing))).toEqual([0, -1, -1, 3]);
  });

  it('is not taken for a like thing with another id in its address', () => {
    const things = ['jobs/17', 'jobs/18'].flatMap((folder) => thingsOn(listOf(BOOKS, folder)));
    expect(new Set(things).size).toBe(2 * BOOKS.length);
  });

  it('is not told from the like lines of a ledger, which have no links', () => {
    const page = pageOf(
      `<table>${each([...BOOKS, BOOKS[0]], (b) => `<tr><td>${b.title}<td>${b.price}`)}</table>`,
    );
    expect(thingsOn(page, discover([page])[0])).toEqual(Array(7).fill(undefined));
  });

  it('counts once on its dataset’s card', () => {
    const lists = [listOf(BOOKS, 'new'), listOf(BOOKS.slice(1), 'sale'), listOf(BOOKS.slice(0, 5), 'gifts')];
    expect(findDatasets(lists)).toMatchObject([{ count: 6, exact: true }]);
  });
});
