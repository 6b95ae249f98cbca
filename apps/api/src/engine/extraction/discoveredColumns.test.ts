import { describe, expect, it } from 'vitest';
import { BOOKS, discovered, each, pageOf } from './pages.fixture.ts';

const day = (i) => `${i + 3} May 2024`;
const teaser = (b) => `${b.author} went to ${b.town} in search of a quiet room and came back with this book`;

/** What follows each record's title, and the columns that it should give. */
const LINES = {
  'a date and a byline in one text': [(b, i) => `${day(i)} by ${b.author}`, (b, i) => [day(i), b.author]],
  'a place with a comma, and a price after a bar': [
    (b) => `${b.town}, Earth | ${b.price}`,
    (b) => [`${b.town}, Earth`, b.price],
  ],
  'a labelled telephone number': [(b) => `Phone: (555) 010-${b.year}`, (b) => [`(555) 010-${b.year}`]],
  'a range whose ends share a magnitude': [
    (_, i) => `${i + 1}00–${i + 2}00K views`,
    (_, i) => [`${i + 1}00–${i + 2}00K views`],
  ],
  'a range of times': [
    (_, i) => `${i + 1}:00 pm - ${i + 3}:30 pm`,
    (_, i) => [`${i + 1}:00 pm - ${i + 3}:30 pm`],
  ],
  'a day and its time, with a sign between them': [
    (_, i) => `${day(i)} @ ${i + 1}:15 pm`,
    (_, i) => [`${day(i)} @ ${i + 1}:15 pm`],
  ],
  'a price that is sometimes reduced': [
    (b, i) =>
      i % 2
        ? `<del class="old">$9${i}.00</del> <ins class="now">${b.price}</ins>`
        : `<span class="amount">${b.price}</span>`,
    (b, i) => [i % 2 ? `$9${i}.00` : null, b.price],
  ],
  'an author who wrote every record': [
    (_, i) => `<time>${day(i)}</time> by <a>Pia Stone</a>`,
    (_, i) => [day(i), 'Pia Stone'],
  ],
  'a teaser with a closing link': [(b) => `${teaser(b)}<a>[more]</a>`, (b) => [teaser(b)]],
  'a match of a search, in bold': [
    (b) => `From ${b.town} <b>maps</b> of ${b.author}`,
    (b) => [`From ${b.town} maps of ${b.author}`],
  ],
};

describe('discovered columns', () => {
  it.each(Object.entries(LINES))('are right for %s', (_, [draw, expected]) => {
    const page = pageOf(each(BOOKS, (b, i) => `<div><h3>${b.title}</h3><p>${draw(b, i)}</p></div>`));
    expect(discovered(page).map((row) => Object.values(row).sort())).toEqual(
      BOOKS.map((b, i) => [b.title, ...expected(b, i)].sort()),
    );
  });

  it('stay apart in a table, though no row fills both', () => {
    const cells = BOOKS.map(({ title, price }, i) => [title, i % 2 ? price : null, i % 2 ? null : price]);
    const page = pageOf(
      `<table>${each(cells, (row) => `<tr>${each(row, (cell) => `<td>${cell ?? ''}`)}`)}</table>`,
    );
    expect(discovered(page).map(Object.values)).toEqual(cells);
  });

  it('hold a post in one column, whether or not its inline wrapper has line breaks', () => {
    const lines = (b, i) => Array(1 + (i % 3) * 2).fill(teaser(b));
    const page = pageOf(
      each(
        BOOKS,
        (b, i) => `<div><h3>${b.title}</h3><span class="post">${lines(b, i).join('<br><br>')}</span></div>`,
      ),
    );
    expect(discovered(page).map(({ post }) => post)).toEqual(BOOKS.map((b, i) => lines(b, i).join(' ')));
  });
});
