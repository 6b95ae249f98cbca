import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allSlots, drillDown, enclose, findRecords, nameSlot, visibleSlots } from './index.ts';
import {
  BOOKS,
  columns,
  each,
  encloseMain,
  field,
  learnedFromTwo,
  listing,
  listOf,
  noteOf,
  pageOf,
  pick,
  rowsOf,
  shelf,
  spanOf,
} from './pages.fixture.ts';

describe('enclose', () => {
  it('leaves the slot empty in a record that lacks it, rather than shifting its neighbours', () => {
    const rule = encloseMain(shelf);
    expect(rule.signature).toBe('<li><h2>TEXT</h2>[<p>TEXT</p>]<p>TEXT</p></li>');
    expect(columns(rule, shelf)).toEqual([
      field('title'),
      BOOKS.map((_, i) => noteOf(i)),
      field('town'),
      field('year'),
    ]);
    expect(allSlots(rule).some(({ selected }) => selected)).toBe(false);
  });

  it('keeps records apart that alternate between having a field and lacking it, however many there are', () => {
    for (const count of [3, 4, 5]) {
      const page = pageOf(`<ul>${each(BOOKS.slice(0, count), listing)}</ul>`);
      expect(columns(encloseMain(page), page)[0]).toEqual(field('title').slice(0, count));
    }
  });

  it.each([
    ['paragraphs', (text) => `<p>${text}</p>`, ''],
    ['rows', (text) => `<tr><td>${text}</td></tr>`, '<table>'],
    ['lines', (text) => `${text}<br>`, ''],
  ])('counts out k records from %s that nothing else divides', (_, draw, opening) => {
    const page = pageOf(
      opening +
        each(
          BOOKS.flatMap((b) => [b.title, b.author, b.town]),
          draw,
        ),
    );
    expect(columns(encloseMain(page, { recordCount: 6 }), page)).toEqual(
      ['title', 'author', 'town'].map(field),
    );
    expect(learnedFromTwo(page, pick(BOOKS, 'title', 'town'))).toEqual(pick(BOOKS, 'title', 'town'));
  });

  it('takes only the enclosed part of a text, and never cuts across items to make up k', () => {
    const page = pageOf('<p>Winners: Ann, Bob, Cy, Dee. Thanks to all.</p>');
    expect(columns(enclose(page, spanOf(page, 'Ann, Bob, Cy, Dee'), { recordCount: 4 })[0], page)).toEqual([
      ['Ann', 'Bob', 'Cy', 'Dee'],
    ]);
    expect(() => encloseMain(listOf(['a, b', 'c, d', 'e, f']), { recordCount: 4 })).toThrow(
      'No pattern occurs 4 times',
    );
  });

  it('matches a record that is all of its page against a plural page', () => {
    const [one, many] = [1, 3].map((count) => ({
      url: `file:///${count}`,
      html: `<ul>${each(BOOKS.slice(0, count), listing)}</ul>`,
    }));
    const [rule] = enclose(
      one,
      { start: 0, end: one.html.length },
      { recordCount: 1, trainingPages: [many] },
    );
    expect(columns(rule, many)[0]).toEqual(field('title').slice(0, 3));
  });

  it('finds the whole list from a block that cuts through tags and covers only some records', () => {
    const { start } = spanOf(shelf, 'oads</h2>');
    const [rule] = enclose(shelf, { start, end: spanOf(shelf, 'Kyoto, 1966</').end });
    expect(columns(rule, shelf)[0]).toEqual(field('title'));
  });

  it('offers a table once, however many patterns lead to it', () => {
    const item = (_, id) => `<li class="plant"><h2><a href="/plants/${id}">Plant ${id}</a></h2>
      <p class="price">£${2 + (id % 37)}.50, ${10 + (id % 9)} left</p>
      ${id % 3 ? `<p class="note">Hardy to minus ${id % 20}</p>` : ''}</li>`;
    const page = {
      url: 'https://shop.example/',
      html: `<ul>${Array.from({ length: 100 }, item).join('')}</ul>`,
    };
    const rules = enclose(page, { start: 0, end: page.html.length });
    expect(rules.map((rule) => findRecords(rule, page).length)).toEqual([100]);
  });

  it('takes k records if told k', () => {
    const page = pageOf(each(BOOKS, ({ title }) => `<p>${title}</p>`));
    expect(findRecords(encloseMain(page, { recordCount: 6 }), page)).toHaveLength(6);
    expect(findRecords(encloseMain(page, { recordCount: 1 }), page)).toHaveLength(1);
    expect(() => encloseMain(page, { recordCount: 5 })).toThrow(
      'No pattern occurs 5 times in the block. Check the number of records, or leave it out to have it found.',
    );
  });

  it('uses the encoding that it is given', () => {
    const page = listOf(BOOKS.map((b) => `<b>${b.title}</b> ${b.town}, ${b.year}`));
    expect(encloseMain(page).signature).toBe('<li>TEXT</li>');
    expect(columns(encloseMain(page, { encoding: 'block-tag' }), page)).toHaveLength(1);
    expect(encloseMain(page, { encoding: 'all-tag' }).signature).toBe('<li><b>TEXT</b>TEXT</li>');
    expect(encloseMain(page, { encoding: 'phrase' }).signature).toBe('TEXT,TEXT');
  });

  it('finds records that are phrases of one text', () => {
    const page = pageOf(`<p>${BOOKS.map((b) => `${b.town}, ${b.year}`).join('; ')}</p>`);
    expect(columns(encloseMain(page, { recordCount: 6 }), page)).toEqual([field('town'), field('year')]);
  });

  it('finds records that are the lines of a listing', () => {
    const page = pageOf(`<pre>${BOOKS.map((b) => `${b.town.padEnd(9)}${b.year}`).join('\n')}</pre>`);
    expect(columns(encloseMain(page), page)).toEqual([field('town'), field('year')]);
  });

  it('matches one record against singular and plural training pages', () => {
    const block = (b) => `<div class="book"><h2>${b.title}</h2><p>${b.author}</p></div>`;
    const pages = [[BOOKS[0]], [BOOKS[1]], BOOKS.slice(2)].map((books, i) =>
      pageOf(`<p>Welcome</p>${each(books, block)}`, `${i}`),
    );
    const [rule] = enclose(pages[0], spanOf(pages[0], block(BOOKS[0])), {
      recordCount: 1,
      trainingPages: pages.slice(1),
    });
    expect(rowsOf(nameSlot(rule, rule.slots[1].id, 'author'), ...pages)).toEqual(pick(BOOKS, 'author'));
  });

  it('takes the whole page as the block, and folds what all pages share', () => {
    const pages = BOOKS.map((b, i) => pageOf(`<h1>${b.title}</h1><p>Printed in</p><p>${b.town}</p>`, `${i}`));
    const [rule] = enclose(
      pages[0],
      { start: 0, end: pages[0].html.length },
      { recordCount: 1, trainingPages: pages.slice(1, 3) },
    );
    expect(columns(rule, pages[5])).toEqual([['Maps of Small Places'], ['Quito']]);
  });

  it('encodes XML by its layers', () => {
    const books = each(
      BOOKS,
      (b) =>
        `<book><title>${b.title}</title><print><town>${b.town}</town><year>${b.year}</year></print></book>`,
    );
    const page = { url: 'file:///books.xml', html: `<?xml version="1.0"?><shelf>${books}</shelf>` };
    const [rule] = enclose(page, spanOf(page, books));
    expect(rule.signature).toBe('<book><title>TEXT</title><print>TEXT</print></book>');
    const drilled = drillDown(rule, rule.slots[1].id, [page]);
    expect(visibleSlots(drilled).map(({ suggestedName }) => suggestedName)).toEqual([
      'title',
      'town',
      'year',
    ]);
    expect(columns(drilled, page)[2]).toEqual(field('year'));
  });

  it('reports its progress', () => {
    const stages = new Set();
    encloseMain(shelf, { onProgress: ({ stage }) => stages.add(stage) });
    expect([...stages]).toEqual(['Reading pages', 'Finding rows', 'Finding columns']);
  });

  it('says what is wrong with a block that it cannot use', () => {
    expect(() => enclose(shelf, spanOf(shelf, '<ul><li>'))).toThrow('The block holds no text.');
    expect(() => enclose(shelf, { start: 5, end: 1e6 })).toThrow(
      'The block from 5 to 1000000 is not a part of the page',
    );
    expect(() => encloseMain(shelf, { encoding: 'line' })).toThrow(
      'There is no encoding "line". Choose one of block-tag,',
    );
    expect(() => encloseMain(shelf, { recordCount: 0 })).toThrow('must be a whole number from 1 up, not 0.');
  });

  it('gives every value the span of the source that it came from, for any block', () => {
    const page = listOf(['Tea &amp; <b>Cake</b>, 4', 'Caf&eacute;&nbsp;noir, 12', 'Buns, 7']);
    const rule = encloseMain(page, { encoding: 'phrase' });
    const sources = findRecords(rule, page, { slots: 'all' }).map(({ cells }) =>
      Object.values(cells).map(({ spans: [{ start, end }] }) => page.html.slice(start, end)),
    );
    expect(sources).toEqual([
      ['Tea &amp; <b>Cake', '4'],
      ['Caf&eacute;&nbsp;noir', '12'],
      ['Buns', '7'],
    ]);
  });

  it('makes a rule that finds a record, from any block that holds a title', () => {
    const { start, end } = spanOf(shelf, 'Salt Roads');
    const holds = (from, to) => findRecords(enclose(shelf, { start: from, end: to })[0], shelf).length > 0;
    fc.assert(fc.property(fc.nat(start), fc.integer({ min: end, max: shelf.html.length }), holds), {
      seed: 1,
    });
  });
});
