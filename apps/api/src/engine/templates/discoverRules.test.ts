import { expect, it } from 'vitest';
import { discoverRules } from './discoverRules.ts';
import { BOOKS, columns, each, field, pageOf, rowsOf, shelf } from '../extraction/pages.fixture.ts';

const review = (book, i) =>
  `<div class="review"><b>Reader ${book.year}${i}</b><p>I read ${book.title} ${i + 2} times, and would gladly again.</p></div>`;
const bookPage = (book, index) =>
  pageOf(
    `<h1>${book.title}</h1><p class="facts"><b>Author:</b> ${book.author}<br><b>Town:</b> ${book.town}<br>
    <b>Price:</b> ${book.price}</p><section>${each(Array(8 + index).fill(book), review)}</section>`,
    `book/${index}`,
  );
const bookPages = BOOKS.map(bookPage);
const expected = BOOKS.map(({ title, author, town, price }) => ({
  title,
  Author: author,
  Town: town,
  price,
}));

it('takes pages with labelled facts for records, and leaves their long reviews out', () => {
  expect(rowsOf(discoverRules(bookPages)[0], ...bookPages)).toEqual(expected);
});

it('finds the reviews when only lists are asked for', () => {
  const [rule] = discoverRules(bookPages, { only: 'lists' });
  expect(rowsOf(rule, bookPages[1])).toHaveLength(9);
});

it('takes the commonest template of a mixed folder', () => {
  const pages = [shelf, pageOf('<h2>About us</h2><p>We sell books.</p>', 'about'), ...bookPages];
  expect(rowsOf(discoverRules(pages)[0], ...pages)).toEqual(expected);
});

it('keeps the rows of an index whose second cell is empty, and leaves out the letters between them', () => {
  const summary = (book) => `<div class="info"><p>Printed in <em>${book.town}</em>, ${book.year}</p></div>`;
  const row = (book, i) =>
    `${i % 2 ? '' : `<tr><td><div>${book.title[0]}</div></td></tr>`}
    <tr><td><a href="/${i}">${book.title}</a></td><td>${i === 3 ? '' : summary(book)}</td></tr>`;
  const page = pageOf(`<table>${each(BOOKS, row)}</table>`);
  expect(columns(discoverRules([page])[0], page)).toContainEqual(field('title'));
});

it('reports how far the mining of one page has come', () => {
  const done = [];
  discoverRules([shelf], {
    onProgress: (progress) => progress.stage === 'Finding rows' && done.push(progress.done),
  });
  expect(new Set(done).size).toBeGreaterThan(3);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
});

it('keeps in one column the paragraphs of a post that has no element around them', () => {
  const paragraphs = (book, i) =>
    Array.from(
      { length: 1 + (i % 4) * 2 },
      (_, n) => `Day ${n + 1} in ${book.town} went into ${book.title}, read slowly by the harbour wall.`,
    );
  const post = (book, i) =>
    `<div class="post"><h3>${book.title}</h3>${each(paragraphs(book, i), (text) => `<p>${text}</p>`)}<div class="by">${book.author}</div></div>`;
  const page = pageOf(each(BOOKS, post));
  const texts = BOOKS.map(paragraphs);
  expect(columns(discoverRules([page])[0], page)).toEqual([field('title'), texts, field('author')]);
});
