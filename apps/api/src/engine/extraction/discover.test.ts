import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDocument, ROOT } from '../html/index.ts';
import { discover, extract, findRecords, parseRule } from './index.ts';
import { BOOKS, discovered, each, pageOf } from './pages.fixture.ts';

describe('discover', () => {
  it('folds what every record says, and takes values from beside their labels', () => {
    const page = pageOf(
      each(BOOKS, (b) => `<div><h3>${b.title}</h3><p>Printed ${b.year}</p><p>Add to basket</p></div>`),
    );
    expect(discovered(page)).toEqual(BOOKS.map(({ title, year }) => ({ title, Printed: year })));
  });

  it('keeps running text whole, however many paragraphs it has', () => {
    const lines = (count) =>
      Array.from(
        { length: count },
        (_, i) => `This is sentence number ${i} of ${count}, and it goes on for a while.`,
      );
    const page = pageOf(
      each(
        BOOKS,
        (b, i) => `<div><h4>${b.author}</h4><div class="post">${lines(i + 1).join('<br>')}</div></div>`,
      ),
    );
    expect(discovered(page).map(({ post }) => post)).toEqual(BOOKS.map((_, i) => lines(i + 1).join(' ')));
  });

  it('takes pages that are mostly reviews for records, unless their headings say that the reviews are the subject', () => {
    const review = (b) => (own, i) =>
      `<div class="review"><b>${own.author} ${b.year}</b><p>Read ${b.title} in ${own.town} ${i} times</p></div>`;
    const kindUnder = (headingOf) => {
      const pages = BOOKS.map((b, i) => pageOf(`<h1>${headingOf(b)}</h1>${each(BOOKS, review(b))}`, `${i}`));
      return discover(pages)[0].records.kind;
    };
    expect([kindUnder((b) => b.title), kindUnder((b) => `Reviews of ${b.title}`)]).toEqual(['page', 'nodes']);
  });

  it('gives a record’s whole text when asked', () => {
    const page = pageOf(each(BOOKS, (b) => `<div><h3>${b.title}</h3><p>${b.town}</p></div>`));
    expect(extract(discover([page])[0], page, { withText: true })[1]._text).toBe('Salt Roads Lima');
  });

  it('finds nothing where there are no pages, or nothing repeats', () => {
    expect([discover([]), discover([{ url: 'file:///a', html: '<p>Closed today.' }])]).toEqual([[], []]);
  });

  it('gives rules that can be saved, and whose values are at their spans, whatever the markup', () => {
    const tags = ['p', 'b', 'a', 'li', 'ul', 'table', 'tr', 'td', 'div', 'br', 'h2', 'pre', 'dt', 'dd'];
    const piece = fc.constantFrom(
      ...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
      'Oslo',
      ', ',
      '\n',
      '12',
      'Size: ',
      '&amp;',
      '<i class=x>',
    );
    const markup = fc.array(piece, { maxLength: 12, size: 'max' }).map((pieces) => pieces.join(''));
    const holds = (record, between) => {
      const html = each(between, (own, i) => record.replace('12', `${i}`) + own);
      const page = { url: 'https://shop.example/', html };
      for (const rule of discover([page])) {
        for (const { cells } of findRecords(parseRule(JSON.parse(JSON.stringify(rule))), page)) {
          for (const { value, spans } of Object.values(cells)) {
            const sources = spans.map(({ start, end }) => readDocument(html.slice(start, end)).text(ROOT));
            const squeezed = (texts) => texts.map((text) => text.replaceAll(' ', ''));
            expect(squeezed(sources)).toEqual(squeezed([value ?? []].flat()));
          }
        }
      }
    };
    fc.assert(fc.property(markup, fc.array(markup, { minLength: 2, maxLength: 5 }), holds), {
      seed: 1,
      numRuns: 400,
    });
  });
});
