import { describe, expect, it } from 'vitest';
import { discover } from './index.ts';
import { BOOKS, discovered, each, field, learnedFromTwo, pageOf, pick } from './pages.fixture.ts';

const times = (count, draw) => each([...Array(count).keys()], draw);
const card = (b) => `<div class="card"><h3>${b.title}</h3><p>${b.author}</p></div>`;
const sentence = (i) =>
  `Remark ${i} is about the weather in the harbour, and goes on for as long as most paragraphs do, or longer.`;
const holdsTitles = (rows) =>
  rows.map((row) => field('title').filter((title) => Object.values(row).includes(title)));
const NEWS = `<ul>${times(8, (i) => `<li><a href="/n/${i}">News of the trade, number ${i}</a> <i>Issue ${i}</i></li>`)}</ul>`;

const PAGES = {
  'beside longer news, by the pager after it': `<div>${each(BOOKS, card)}<p>1 <a href="?2">2</a></p></div><div>${NEWS}</div>`,
  'beside longer news, by the heading over it': `<div><h1>Books</h1>${each(BOOKS, card)}</div><div>${NEWS}</div>`,
  'beside filters with counts':
    times(40, (i) => `<label>Subject ${i} <i>(${i})</i></label>`) + each(BOOKS, card),
  'beside an article': `<div>${times(8, (i) => `<p>${sentence(i)}</p>`)}</div>${each(BOOKS, card)}`,
  'though its tiles are nothing but links': `<ul>${each(BOOKS, (b) => `<li><a href="/${b.year}"><img src="${b.year}.jpg"><h2>${b.title}</h2></a><a href="/buy">Buy</a>`)}</ul><p>Open on weekdays<p>Closed on Sundays`,
  'in what is called a menu': `<div class="menu">${each(BOOKS, card)}</div><ul>${each(BOOKS, (b) => `<li><b>${b.town}</b> has a fine old library</li>`)}</ul>`,
  'rather than the bullet points in one of its posts': each(
    BOOKS,
    (b, i) =>
      `<div class="post"><h3>${b.title}</h3><i>${b.year}</i><p>${b.author}</p>${i ? '' : `<ul>${times(40, (n) => `<li><b>Note ${n}</b> ${sentence(n)}</li>`)}</ul>`}</div>`,
  ),
  'rather than the labelled rows of its records': `<table>${each(BOOKS, (b) => `<tr><td>Title:<td>${b.title}<tr><td>Author:<td>${b.author}<tr><td>Town:<td>${b.town}`)}</table>`,
  'rather than the rows of its grid': `<table>${each([0, 3], (i) => `<tr>${each(BOOKS.slice(i, i + 3), (b) => `<td><a href="/${b.year}"><img src="${b.year}.jpg"></a><br><b>${b.title}</b><br>${b.price}`)}`)}</table>`,
  'under a header with no markup of its own': `<table><tr><td>Title<td>Year<td>Price${each(BOOKS, (b) => `<tr><td>${b.title}<td>${b.year}<td>${b.price}`)}</table>`,
};

describe('the main list', () => {
  it.each(Object.entries(PAGES))('is found %s', (_, body) => {
    expect(holdsTitles(discovered(pageOf(body)))).toEqual(field('title').map((title) => [title]));
  });

  it.each([2, 6, 20])('has each reply as a record, where one post in %i has a reply', (every) => {
    const post = (i, marks, replies = '') =>
      `<li class="${marks}"><div><b>Reader ${i}</b><time>${(i % 28) + 1} May 2024</time><p>${sentence(i)}</p></div>${replies}</li>`;
    const replyTo = (i) => (i % every ? '' : `<ul class="replies">${post(i + 50, 'comment staff')}</ul>`);
    const page = pageOf(`<ol>${times(20, (i) => post(i, 'comment', replyTo(i)))}</ol>`);
    expect(discovered(page)).toHaveLength(20 + Math.ceil(20 / every));
  });

  it('does not run on into a like list in the sidebar', () => {
    const links = (texts) => `<ul>${each(texts, (text) => `<li><a href="/${text}">${text}</a></li>`)}</ul>`;
    const page = pageOf(
      `<div class="shelf">${links(field('title'))}</div><div class="box">${links(field('town'))}</div>`,
    );
    expect(learnedFromTwo(page, pick(BOOKS, 'title'))).toEqual(pick(BOOKS, 'title'));
  });

  it('gives way to the pages themselves, if each has its own heading and several have no list', () => {
    const notes = (b, count) =>
      times(count, (n) => `<div class="note"><b>${b.town} ${n}</b><p>${b.author}: ${sentence(n)}</p></div>`);
    const pages = BOOKS.map((b, i) => pageOf(`<h1>${b.title}</h1>${notes(b, i % 3 ? 9 : 1)}`, `book/${i}`));
    expect(discover(pages, { limit: 1 })[0].records.kind).toBe('page');
  });
});
