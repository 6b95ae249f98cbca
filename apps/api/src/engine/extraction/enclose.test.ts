import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drillDown, enclose, findRecords, nameSlot, retrain, rollUp, visibleSlots } from './index.ts';
import {
  BOOKS,
  columns,
  each,
  encloseMain,
  learnedFromTwo,
  pageOf,
  pick,
  rowsOf,
  spanOf,
} from './pages.fixture.ts';

const noteOf = (i) => (i % 2 ? null : `Signed copy ${i}`);
const listing = (b, i) =>
  `<li><h2>${b.title}</h2>${noteOf(i) ? `<p class="note">${noteOf(i)}</p>` : ''}<p class="print">${b.town}, ${b.year}</p></li>`;
const shelf = pageOf(`<ul>${each(BOOKS, listing)}</ul>`);
const field = (name) => BOOKS.map((book) => book[name]);
const listOf = (texts) => pageOf(`<ul>${each(texts, (text) => `<li>${text}</li>`)}</ul>`);

describe('enclose', () => {
  it('leaves the slot empty in a record that lacks it, rather than shifting its neighbours', () => {
    const rule = encloseMain(shelf);
    expect(rule.signature).toBe('<li><h2>TEXT</h2>[<p>TEXT</p>]<p>TEXT</p></li>');
    expect(columns(rule, shelf)).toEqual([
      field('title'),
      BOOKS.map((_, i) => noteOf(i)),
      BOOKS.map((b) => `${b.town}, ${b.year}`),
    ]);
    expect(rule.slots.some(({ selected }) => selected)).toBe(false);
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
    expect(encloseMain(page, { encoding: 'all-tag' }).signature).toBe('<li><b>TEXT</b>TEXT</li>');
    expect(encloseMain(page, { encoding: 'phrase' }).signature).toBe('TEXT,TEXT');
  });

  it('finds records that are phrases of one text', () => {
    const page = pageOf(`<p>${BOOKS.map((b) => `${b.town}, ${b.year}`).join('; ')}</p>`);
    expect(columns(encloseMain(page, { recordCount: 6 }), page)).toEqual([field('town'), field('year')]);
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
    expect([...stages]).toEqual(['reading', 'mining', 'aligning']);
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

describe('drillDown', () => {
  const drilled = (texts) => {
    const page = listOf(texts);
    const rule = encloseMain(page);
    return columns(drillDown(rule, rule.slots[0].id, [page]), page);
  };

  it.each([
    [
      'tags, and trims the dash that joins them',
      ['<a>GO</a><i> — start it</i>', '<a>END</a><i> —\n stop it</i>'],
      [
        ['GO', 'END'],
        ['start it', 'stop it'],
      ],
    ],
    [
      'lines',
      ['Fog\nOslo', 'Salt\nLima'],
      [
        ['Fog', 'Salt'],
        ['Oslo', 'Lima'],
      ],
    ],
    [
      'sentences',
      ['Rare, signed. Sold out', 'Worn, 2.5 kg! In stock'],
      [
        ['Rare, signed', 'Worn, 2.5 kg'],
        ['Sold out', 'In stock'],
      ],
    ],
    [
      'phrases, with a missing one',
      ['Oslo, 1941', '1987', 'Porto, 2003'],
      [
        ['Oslo', null, 'Porto'],
        ['1941', '1987', '2003'],
      ],
    ],
    [
      'full-width punctuation',
      ['京都，一九六六', '北京，二〇〇三'],
      [
        ['京都', '北京'],
        ['一九六六', '二〇〇三'],
      ],
    ],
    [
      'words',
      ['Mara Quill', 'Ivo Brandt'],
      [
        ['Mara', 'Ivo'],
        ['Quill', 'Brandt'],
      ],
    ],
    [
      'Chinese words',
      ['北京天气', '上海地图'],
      [
        ['北京', '上海'],
        ['天气', '地图'],
      ],
    ],
    [
      'symbols',
      ['mara@fog', 'ivo@salt'],
      [
        ['mara', 'ivo'],
        ['fog', 'salt'],
      ],
    ],
    ['any number of items into a list', ['a, b, c', 'd', 'e, f'], [[['a', 'b', 'c'], ['d'], ['e', 'f']]]],
  ])('splits by %s', (_, texts, expected) => {
    expect(drilled(texts)).toEqual(expected);
  });

  it('says so when nothing splits', () => {
    expect(() => drilled(['Oslo', 'Lima'])).toThrow(
      'This slot cannot be split any further: its values hold no delimiter.',
    );
  });

  it('brings back the named parts of a slot that was rolled up', () => {
    const rule = encloseMain(shelf);
    const { id } = rule.slots[2];
    const named = nameSlot(drillDown(rule, id, [shelf]), `${id}.2`, 'year');
    expect(rowsOf(rollUp(named, id), shelf)[0]).toEqual({});
    expect(rowsOf(drillDown(rollUp(named, id), id, [shelf]), shelf)).toEqual(pick(BOOKS, 'year'));
  });
});

describe('retrain', () => {
  it('keeps the slots with their names and parts, and adds what only the new page has', () => {
    const first = encloseMain(shelf);
    const named = nameSlot(drillDown(first, 's3', [shelf]), 's3.2', 'year');
    const priced = pageOf(
      `<ul>${each(BOOKS, (b, i) => listing(b, i).replace('</h2>', `</h2><div>${b.price}</div>`))}</ul>`,
      'priced',
    );
    const rule = retrain(named, [shelf, priced]);
    expect(visibleSlots(rule).map(({ id }) => id)).toEqual(['s1', 's4', 's2', 's3.1', 's3.2']);
    expect(rowsOf(nameSlot(rule, 's4', 'price'), priced)).toEqual(pick(BOOKS, 'price', 'year'));
    expect(retrain(rule, [shelf]).slots.map(({ id }) => id)).toEqual(['s1', 's2', 's3']);
  });

  it('learns from a second page which parts of a lone record are template', () => {
    const pages = BOOKS.map((b, i) =>
      pageOf(`<div><h1>${b.title}</h1><p>In stock</p></div><p>More soon</p>`, `${i}`),
    );
    const [lone] = enclose(pages[0], spanOf(pages[0], `${BOOKS[0].title}</h1><p>In stock`));
    expect(lone.slots.map(({ folded }) => folded)).toEqual([false, false]);
    expect(columns(retrain(lone, pages.slice(0, 2)), pages[4])).toEqual([['Lanterns']]);
  });
});
