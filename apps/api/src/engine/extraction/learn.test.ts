import { describe, expect, it } from 'vitest';
import { learn } from './index.ts';
import { BOOKS, each, learnedFromTwo, pageOf, pick, rowsOf } from './pages.fixture.ts';

const page = pageOf(
  each(
    BOOKS,
    (b) => `<p><a href="/${b.year}">${b.title}</a> by ${b.author} (${b.town}, ${b.year}) ${b.price}</p>`,
  ),
);

describe('learn', () => {
  it('cuts values out of running text', () => {
    const expected = pick(BOOKS, 'title', 'author', 'town', 'year', 'price');
    expect(learnedFromTwo(page, expected)).toEqual(expected);
  });

  it('matches a value whatever its whitespace and accents, and across tags', () => {
    const own = pageOf('<h1>Caf\u00e9 <b>au</b>\n lait</h1>');
    expect(rowsOf(learn([{ name: 'Cafe\u0301 aulait' }], [own]), own)).toEqual([
      { name: 'Caf\u00e9 au lait' },
    ]);
  });

  it('takes no list for a product’s page because both have a price', () => {
    const price = '<p class="price">£4.00</p>';
    const product = pageOf(
      `<div><h1 class="name">Oak Stool</h1>${price}<p class="maker">Alder Works</p><p class="code">HW-7</p></div>`,
    );
    const rule = learn(
      [{ name: 'Oak Stool', price: '£4.00', maker: 'Alder Works', code: 'HW-7' }],
      [product],
    );
    expect(rule.records.landmarks).toEqual(['.name', '.price', '.maker', '.code']);
    expect(rowsOf(rule, pageOf(`<div><h1>Stools</h1><ul><li>${price}<li>${price}</ul></div>`))).toEqual([]);
  });

  it('returns any field name as it was typed', () => {
    const examples = BOOKS.map(({ title, year }) =>
      Object.fromEntries([
        ['__proto__', title],
        ['Année (№)', year],
      ]),
    );
    expect(JSON.stringify(learnedFromTwo(page, examples))).toBe(JSON.stringify(examples));
  });

  it('suggests a type for each slot', () => {
    const { slots } = learn(pick(BOOKS.slice(0, 2), 'title', 'year', 'price'), [page]);
    expect(slots.map(({ suggestedType }) => suggestedType)).toEqual(['text', 'number', 'money']);
  });

  it('names the row and the nearest text of a value that is not on its page', () => {
    const describeExample = (index) => `examples.csv, row ${index + 2}`;
    expect(() =>
      learn([{ title: 'Salt Roads' }, { title: 'Notes on Tidez' }], [page], { describeExample }),
    ).toThrow(
      'examples.csv, row 3: "Notes on Tidez" is not on https://shop.example/shelf. Did you mean "Notes on Tides"?',
    );
  });

  it.each([
    [[], 'There are no examples.'],
    [[{ title: 'Lanterns' }], 'Example 1 has no _url. With several pages, each example must name its own.'],
    [
      [{ _url: 'https://shop.example/x', title: 'Lanterns' }],
      'Example 1: its _url, https://shop.example/x, is not one of the pages.',
    ],
    [[{ _url: page.url, title: null }], 'The examples hold no values.'],
    [
      [{ _url: page.url, title: 'anter' }],
      'The values of "title", such as "anter", could not be told from the text around them.',
    ],
  ])('says what is wrong with %j', (examples, message) => {
    expect(() => learn(examples, [page, pageOf('', 'other')])).toThrow(message);
  });
});
