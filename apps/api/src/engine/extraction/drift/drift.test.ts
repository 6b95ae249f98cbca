import { describe, expect, it } from 'vitest';
import { checkRule, columnsOf, discover, findRecords, learn, parseRule, repairRule } from '../index.ts';
import { BOOKS, each, pageOf, pick, rowsOf } from '../pages.fixture.ts';

const knownFrom = (rule, pages) =>
  pages.flatMap((page) =>
    findRecords(rule, page).map(({ cells }) => ({
      url: page.url,
      values: Object.fromEntries(Object.entries(cells).map(([id, { value }]) => [id, value])),
    })),
  );

describe('a rule for detail pages', () => {
  const row = (label, value) => `<tr><th>${label}</th><td>${value}</td></tr>`;
  const facts = (b) =>
    `<table>${row('Author', b.author)}${row('Town', b.town)}${row('Price', b.price)}</table>`;
  const usual = (b) => `<div class="book"><h1 class="title">${b.title}</h1>${facts(b)}</div>`;
  const pagesOf = (draw, books = BOOKS) => books.map((book, i) => pageOf(draw(book, i), `book/${i}`));
  const expected = pick(BOOKS, 'title', 'author', 'town', 'price');
  const pages = pagesOf(usual);
  const rule = learn([{ _url: pages[0].url, ...expected[0] }], pages);
  const known = knownFrom(rule, pages);

  it('has no symptom where only the prices have changed, and is then left as it is', () => {
    const dearer = pagesOf(
      usual,
      BOOKS.map((book) => ({ ...book, price: `$1${book.price.slice(1)}` })),
    );
    expect(checkRule(rule, dearer)).toEqual([]);
    expect(repairRule(rule, dearer, known)).toEqual({ rule, repairedSlotIds: [], symptoms: [] });
  });

  it('has none where one page has gone', () => {
    expect(checkRule(rule, pages.with(2, pageOf('<p>Not found</p>', 'book/2')), known)).toEqual([]);
  });

  it('is repaired from its clues alone when its labels are reworded', () => {
    const changed = pagesOf((b) => usual(b).replace('Author', 'Written by').replace('Town', 'Place'));
    const repair = repairRule(rule, changed);
    expect(repair).toMatchObject({ repairedSlotIds: expect.arrayContaining(['s2', 's3']), symptoms: [] });
    expect(rowsOf(repair.rule, ...changed)).toEqual(expected);
  });

  it('is repaired from known values when nothing else is left, and then reads pages that it has not seen', () => {
    const changed = pagesOf(
      (b) =>
        `<p class="cost">${b.price}</p><p class="from">${b.town}</p><h2>${b.title}</h2><p class="by">By ${b.author}</p>`,
    );
    expect(checkRule(rule, changed, known)).toEqual([
      { slotId: null, message: 'No record is found on the 6 pages that had some.' },
    ]);
    const repair = repairRule(rule, changed.slice(0, 4), known);
    expect(repair.symptoms).toEqual([]);
    expect(rowsOf(parseRule(JSON.parse(JSON.stringify(repair.rule))), ...changed)).toEqual(expected);
  });

  it('says so when a field has gone, and does not take its neighbour', () => {
    const changed = pagesOf((b) => usual(b).replace(row('Town', b.town), ''));
    for (const help of [known, []]) {
      const repair = repairRule(rule, changed, help);
      expect(repair.symptoms).toEqual([{ slotId: 's3', message: '"town" is empty in 6 of 6 records.' }]);
      expect(rowsOf(repair.rule, ...changed)).toEqual(expected.map((book) => ({ ...book, town: null })));
    }
  });
});

describe('a rule for a list', () => {
  const tableOf = (books, ...fields) =>
    pageOf(
      `<table>${each(books, (book) => `<tr>${each(fields, (field) => `<td>${book[field]}</td>`)}</tr>`)}</table>`,
    );
  const page = tableOf(BOOKS.slice(0, 3), 'title', 'author', 'town');
  const expected = pick(BOOKS, 'title', 'author', 'town');
  const rule = learn(expected.slice(0, 2), [page]);
  const known = knownFrom(rule, [page]);

  it('has no symptom where other records have taken the place of the known ones', () => {
    expect(checkRule(rule, [tableOf(BOOKS.slice(3), 'title', 'author', 'town')], known)).toEqual([]);
  });

  it('notices that two columns with no header have changed places', () => {
    const changed = tableOf(BOOKS, 'title', 'town', 'author');
    expect(checkRule(rule, [changed], known).map(({ message }) => message)).toEqual([
      '"author" no longer gives what the page still shows, in 3 of 3 known records.',
      '"town" no longer gives what the page still shows, in 3 of 3 known records.',
    ]);
    expect(rowsOf(repairRule(rule, [changed], known).rule, changed)).toEqual(expected);
  });

  it('keeps the columns of a drilled slot when its text is split into elements', () => {
    const listOf = (draw) =>
      pageOf(`<ul>${each(BOOKS, (b) => `<li><h2>${b.title}</h2>${draw(b)}</li>`)}</ul>`);
    const before = listOf((b) => `<p>${b.town}, ${b.year}</p>`);
    const [drilled] = discover([before]);
    const changed = listOf((b) => `<div class="year">${b.year}</div><div class="town">${b.town}</div>`);
    const repaired = repairRule(drilled, [changed], knownFrom(drilled, [before])).rule;
    expect(columnsOf(repaired)).toEqual(columnsOf(drilled));
    expect(rowsOf(repaired, changed).map(Object.values)).toEqual(BOOKS.map((b) => [b.title, b.town, b.year]));
  });
});

it('has no symptom where a list is as long as ever, and a record that left it is mentioned elsewhere', () => {
  const item = (b) => `<li><h2>${b.title}</h2><p>${b.author}</p></li>`;
  const page = pageOf(`<ul>${each(BOOKS.slice(0, 5), item)}</ul>`);
  const rule = learn(pick(BOOKS.slice(0, 2), 'title', 'author'), [page]);
  const later = pageOf(
    `<ul>${each(BOOKS.slice(1), item)}</ul><aside>${BOOKS[0].title} by ${BOOKS[0].author}</aside>`,
  );
  expect(checkRule(rule, [later], knownFrom(rule, [page]))).toEqual([]);
});

it('repairs a paginated list whose records have moved on to other pages', () => {
  const pagesOf = (books, draw) =>
    [books.slice(0, 3), books.slice(3)].map((some, page) =>
      pageOf(`<main>${each(some, draw)}</main>`, `books/${page}`),
    );
  const before = pagesOf(
    BOOKS,
    (b) => `<li class="book"><h3>${b.title}</h3><span class="price">${b.price}</span></li>`,
  );
  const rule = learn(
    pick(BOOKS.slice(0, 2), 'title', 'price').map((own) => ({ _url: before[0].url, ...own })),
    before,
  );
  const moved = [...BOOKS.slice(3), ...BOOKS.slice(0, 3)];
  const after = pagesOf(moved, (b) => `<div class="tile"><em>${b.price}</em><h2>${b.title}</h2></div>`);
  const repair = repairRule(rule, after, knownFrom(rule, before));
  expect(findRecords(repair.rule, after[0])).toHaveLength(3);
  expect(rowsOf(repair.rule, ...after)).toEqual(pick(moved, 'title', 'price'));
});
