import { describe, expect, it } from 'vitest';
import { enclose, findRecords, visibleSlots } from './index.ts';
import { BOOKS, columns, each, encloseMain, field, listOf, pageOf, spanOf } from './pages.fixture.ts';

const between = (page, first, last) => ({ start: spanOf(page, first).start, end: spanOf(page, last).end });
const countIn = (page, block) => findRecords(enclose(page, block)[0], page).length;
const card = (b) =>
  `<div class="book"><h3>${b.title}</h3><p>${b.author}</p><p class="price">${b.price}</p></div>`;

describe('an enclosed block', () => {
  it('means the whole list, however unlike the two records in it are', () => {
    const extras = '<img src="a.png"><ul><li><em>New</em></li></ul><table><tr><td><i>Signed</i></table>';
    const page = pageOf(each(BOOKS, (b, i) => card(b).replace('</div>', `${i === 0 ? extras : ''}</div>`)));
    expect(countIn(page, between(page, BOOKS[0].title, BOOKS[1].price))).toBe(6);
  });

  it('means whole records when it stops at the heading of the second', () => {
    const entry = (b) => `<dt>${b.title}</dt><dd>${b.author}<br>${b.price}</dd>`;
    const page = pageOf(`<dl>${each(BOOKS, entry)}</dl>`);
    const [rule] = enclose(page, between(page, BOOKS[0].title, BOOKS[1].title));
    expect(columns(rule, page)).toEqual(['title', 'author', 'price'].map(field));
  });

  it('means the list when it is one record of it, and then offers the record alone', () => {
    const page = pageOf(each(BOOKS, card));
    const rules = enclose(page, spanOf(page, card(BOOKS[2])));
    expect(rules.map((rule) => findRecords(rule, page).length)).toEqual([6, 1]);
  });

  it('means one value when it is one cell of a table of facts', () => {
    const row = ([name, value]) => `<tr><td>${name}</td><td>${value}</td></tr>`;
    const page = pageOf(`<table>${each(Object.entries(BOOKS[0]), row)}</table>`);
    expect(columns(enclose(page, spanOf(page, 'Oslo'))[0], page)).toEqual([['Oslo']]);
  });

  it('leaves out an offer that stands apart from the list that fills it', () => {
    const offer = card({ title: 'Gift Card', author: 'The shop', price: '$50.00' });
    const page = pageOf(`<div class="offers">${offer}</div><div class="results">${each(BOOKS, card)}</div>`);
    const [rule] = enclose(page, spanOf(page, each(BOOKS, card)));
    expect(columns(rule, page)[0]).toEqual(field('title'));
  });

  it('is a list though each record opens with a number and a colon', () => {
    const page = listOf(BOOKS.map((b) => `<b>SC${b.year}:</b> <i>${b.title}</i>`));
    expect(findRecords(encloseMain(page), page)).toHaveLength(6);
  });

  it('keeps a record whose link lacks the class of all the others', () => {
    const books = [...BOOKS, ...BOOKS].map((b, i) => ({ ...b, title: `${b.title} ${i}` }));
    const line = (b, i) => `<p><a class="${i ? 'file' : 'plain'}" href="/${i}">${b.title}</a>, ${b.year}</p>`;
    const page = pageOf(each(books, line));
    expect(columns(encloseMain(page), page)[0]).toEqual(books.map(({ title }) => title));
  });

  it('gets plain names where the page has none, or only abbreviations', () => {
    const entry = (b) =>
      `<a href="/${b.year}">${b.title}, a novel</a><p class="dsc">${`A book from ${b.town} `.repeat(8)}</p>`;
    const names = visibleSlots(encloseMain(listOf(BOOKS.map(entry)))).map((slot) => slot.suggestedName);
    expect(names).toEqual(['title', 'link', 'description']);
  });
});
