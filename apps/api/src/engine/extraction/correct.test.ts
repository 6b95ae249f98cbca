import { describe, expect, it } from 'vitest';
import { correctRule, findRecords, learn, parseRule, retrain, withdrawCorrection } from './index.ts';
import { BOOKS, each, pageOf, pick, rowsOf, spanOf } from './pages.fixture.ts';

const shelfOf = (draw, books = BOOKS, path = 'shelf') =>
  pageOf(
    each(books, (b, i) => `<div class="book"><h3>${b.title}</h3><i>${b.author}</i>${draw(b, i)}</div>`),
    path,
  );
const verdictOn = (rule, page, index, rest) => ({
  url: page.url,
  record: findRecords(rule, page)[index],
  ...rest,
});
const prices = (rule, page) => rowsOf(rule, page).map(({ price }) => price);
const learnPrices = (page) => learn(pick(BOOKS.slice(0, 2), 'title', 'price'), [page]);

describe('correct', () => {
  it('moves a slot that has the wrong field, in every record', () => {
    const page = shelfOf((b) => `<p class="price">${b.price}</p><p class="year">${b.year}</p>`);
    const rule = learnPrices(page);
    const moved = correctRule(
      rule,
      verdictOn(rule, page, 2, { slotId: 's2', spans: [spanOf(page, '2003')] }),
      [page],
    );
    expect(prices(moved, page)).toEqual(BOOKS.map(({ year }) => year));
  });

  it('learns a variant from one value, and keeps it through the next correction and a retraining', () => {
    const draw = (b, i) =>
      [
        `<p class="price">${b.price}</p>`,
        `<div><b>Now ${b.price}</b></div>`,
        `<table><td>${b.price}</table>`,
      ][i >> 1];
    const page = shelfOf(draw);
    let rule = learnPrices(page);
    for (const index of [2, 4]) {
      rule = correctRule(
        rule,
        verdictOn(rule, page, index, { slotId: 's2', spans: [spanOf(page, BOOKS[index].price)] }),
        [page],
      );
    }
    const other = shelfOf(draw, BOOKS.toReversed(), 'other');
    rule = parseRule(JSON.parse(JSON.stringify(retrain(rule, [page, other]))));
    expect(rule.corrections).toHaveLength(2);
    expect(pick(rowsOf(rule, other), 'price')).toEqual(pick(BOOKS.toReversed(), 'price'));
  });

  it('takes only the typed part of a selected element', () => {
    const page = shelfOf((b) => `<p class="price">${b.price}</p><p>${b.town}, ${b.year}</p>`);
    const rule = learnPrices(page);
    const typed = (text) =>
      correctRule(
        rule,
        verdictOn(rule, page, 2, { slotId: 's2', spans: [{ ...spanOf(page, '<p>Porto, 2003</p>'), text }] }),
        [page],
      );
    expect(prices(typed('2003'), page)).toEqual(BOOKS.map(({ year }) => year));
    expect(() => typed('1999')).toThrow('"1999" is not in the selected part of the page.');
  });

  it('takes the link around what is pointed at, for a slot of links', () => {
    const page = shelfOf(
      (b) => `<a href="/buy/${b.year}">Buy</a><p><a href="/in/${b.town}">${b.town}</a></p>`,
    );
    const rule = learn(
      BOOKS.slice(0, 2).map(({ title, year }) => ({ title, link: `/buy/${year}` })),
      [page],
    );
    const { start } = spanOf(page, 'Porto</a>');
    const moved = correctRule(
      rule,
      verdictOn(rule, page, 2, { slotId: 's2', spans: [{ start, end: start + 5 }] }),
      [page],
    );
    expect(rowsOf(moved, page).map(({ link }) => link)).toEqual(
      BOOKS.map(({ town }) => `https://shop.example/in/${town}`),
    );
  });

  it('empties a cell marked as wrong, and those like it', () => {
    const page = shelfOf((b, i) => `<p>${i % 3 === 2 ? 'Ask us' : b.price}</p>`);
    const rule = learnPrices(page);
    const mended = correctRule(rule, verdictOn(rule, page, 2, { slotId: 's2', spans: [] }), [page]);
    expect(prices(mended, page)).toEqual(['$12.50', '$8.00', null, '$19.99', '$5.75', null]);
  });

  it('drops a record marked as wrong, and those like it', () => {
    const page = shelfOf(
      (b, i) => `<p>${b.price}</p>${i % 3 === 2 ? '<small class="sponsored">Ad</small>' : ''}`,
    );
    const rule = learnPrices(page);
    expect(prices(correctRule(rule, verdictOn(rule, page, 2), [page]), page)).toEqual([
      '$12.50',
      '$8.00',
      '$19.99',
      '$5.75',
    ]);
  });

  it('keeps the records that share a commoner class with the wrong one', () => {
    const books = [...BOOKS, ...BOOKS];
    const sale = (i) => (i < 4 ? '<em class="sale">Sale</em>' : '');
    const page = shelfOf(
      (b, i) => `<p>${b.price}</p>${sale(i)}${i === 2 ? '<u class="ad">Ad</u>' : ''}`,
      books,
    );
    const rule = learnPrices(page);
    expect(rowsOf(correctRule(rule, verdictOn(rule, page, 2), [page]), page)).toEqual(
      pick(books.toSpliced(2, 1), 'title', 'price'),
    );
  });

  it('keeps a record that was corrected, though it is like one that is then marked as wrong', () => {
    const page = shelfOf((b, i) => `<p>${b.price}</p>${i % 3 === 2 ? '<small class="new">New</small>' : ''}`);
    const first = learnPrices(page);
    const verdict = verdictOn(first, page, 5, { slotId: 's2', spans: [spanOf(page, '$44.00')] });
    const rule = correctRule(first, verdict, [page]);
    expect(rowsOf(correctRule(rule, verdictOn(rule, page, 2), [page]), page)).toEqual(
      pick(BOOKS.toSpliced(2, 1), 'title', 'price'),
    );
  });

  it('drops a wrong record that nothing tells from the others', () => {
    const page = shelfOf((b) => `<p>${b.price}</p>`);
    const rule = learnPrices(page);
    expect(rowsOf(correctRule(rule, verdictOn(rule, page, 5), [page]), page)).toEqual(
      pick(BOOKS.slice(0, 5), 'title', 'price'),
    );
  });

  it('takes one correction back, and keeps the others', () => {
    const page = shelfOf((b) => `<p class="price">${b.price}</p><p class="year">${b.year}</p>`);
    const rule = learnPrices(page);
    const moved = correctRule(
      rule,
      verdictOn(rule, page, 2, { slotId: 's2', spans: [spanOf(page, '2003')] }),
      [page],
    );
    const both = correctRule(moved, verdictOn(moved, page, 5), [page]);
    expect(prices(withdrawCorrection(both, 'c1', [page]), page)).toEqual(
      BOOKS.slice(0, 5).map(({ price }) => price),
    );
    expect(withdrawCorrection(withdrawCorrection(both, 'c1', [page]), 'c2', [page])).toEqual(rule);
  });

  it('refuses a record that the rule does not find', () => {
    const page = shelfOf((b) => `<p>${b.price}</p>`);
    expect(() =>
      correctRule(learnPrices(page), { url: page.url, record: { start: 1, end: 9 } }, [page]),
    ).toThrow(
      'The rule finds no record from 1 to 9 on https://shop.example/shelf. Choose one of the records shown.',
    );
  });
});
