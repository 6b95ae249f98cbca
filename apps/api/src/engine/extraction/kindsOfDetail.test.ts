import { describe, expect, it } from 'vitest';
import { discover, findRecords, learn } from './index.ts';
import { BOOKS, each, pageOf, pick, rowsOf } from './pages.fixture.ts';

const LAYOUTS = {
  'a table': (facts) =>
    `<table>${each(facts, ([label, value]) => `<tr><td>${label}</td><td>${value}</td></tr>`)}</table>`,
  'a definition list': (facts) =>
    `<dl>${each(facts, ([label, value]) => `<dt>${label}</dt><dd>${value}</dd>`)}</dl>`,
  'bare text after bold labels': (facts) =>
    `<p>${each(facts, ([label, value]) => `<b>${label}:</b> ${value}<br>`)}</p>`,
  'one text each': (facts) => `<ul>${each(facts, ([label, value]) => `<li>${label}: ${value}</li>`)}</ul>`,
  'pairs of spans': (facts) =>
    each(facts, ([label, value]) => `<div class="fact"><span>${label}</span> <span>${value}</span></div>`),
};

const factsOf = (book) =>
  Object.entries({ Author: book.author, Town: book.town, Year: book.year }).filter(([, value]) => value);
const pagesOf = (books, draw) =>
  books.map((book, i) => pageOf(`<h1>${book.title}</h1>${draw(book, i)}`, `book/${i}`));
const learnFirst = (expected, pages, count = 3) =>
  learn([{ _url: pages[0].url, ...expected[0] }], pages.slice(0, count));

describe.each(Object.entries(LAYOUTS))('labels and values as %s', (_, draw) => {
  const books = BOOKS.map((book, i) => ({
    ...book,
    author: i === 3 ? null : book.author,
    town: i === 4 ? null : book.town,
  }));
  const pages = pagesOf(books, (book, i) => {
    const facts = i === 5 ? factsOf(book).reverse() : factsOf(book);
    return draw(i === 3 ? [['Editor', 'Pia Stone'], ...facts] : facts);
  });
  const expected = pick(books, 'title', 'author', 'town', 'year');

  it.each([1, 3])('are followed through optional rows and another order, from %i training pages', (count) => {
    expect(rowsOf(learnFirst(expected, pages, count), ...pages)).toEqual(expected);
  });

  it('become a table of what varies, with no examples', () => {
    const rows = rowsOf(discover(pages)[0], ...pages);
    const named = expected.map(({ title, author, town, year }) => ({
      title,
      Author: author,
      Town: town,
      Year: year,
    }));
    expect(pick(rows, 'title', 'Author', 'Town', 'Year')).toEqual(named);
  });
});

describe('detail pages', () => {
  const expected = pick(BOOKS, 'title', 'price');

  it('may come in variants of one template', () => {
    const pages = pagesOf(BOOKS, ({ price }, i) =>
      i % 2
        ? `<section><s>$99.00</s><strong class="now">${price}</strong></section>`
        : `<p class="price">${price}</p>`,
    );
    const rule = learn(
      [0, 1].map((i) => ({ _url: pages[i].url, ...expected[i] })),
      pages.slice(0, 3),
    );
    expect(rowsOf(rule, ...pages)).toEqual(expected);
  });

  it.each([1, 3])('may have class names that change between pages, from %i training pages', (count) => {
    const name = (i, role) => ['kqzx', 'bvtr', 'mmwp', 'hjdw', 'plxn', 'ctyv'][i] + role;
    const pages = pagesOf(
      BOOKS,
      (b, i) =>
        `<div class="${name(i, 'a')}"><p class="${name(i, 'b')}">${b.author}</p><p class="${name(i, 'c')}">${b.price}</p></div>`,
    );
    expect(rowsOf(learnFirst(expected, pages, count), ...pages)).toEqual(expected);
  });

  it('of another template give no record, though they have a heading too', () => {
    const rule = learnFirst(
      expected,
      pagesOf(BOOKS, ({ price }) => `<p class="price">${price}</p>`),
    );
    expect(rowsOf(rule, pageOf('<h1>About us</h1><p>We sell books.</p>'))).toEqual([]);
  });

  it('of another template give no record, though they have the site’s header and footer', () => {
    const framed = (body, path) => ({
      url: `https://shop.example/${path}`,
      html: `<div id="top">Books</div>${body}<div class="foot">Open daily</div>`,
    });
    const pages = BOOKS.map((b, i) => framed(`<h1>${b.title}</h1>${LAYOUTS['a table'](factsOf(b))}`, i));
    const rule = learnFirst(pick(BOOKS, 'title', 'author', 'town', 'year'), pages);
    expect(rowsOf(rule, framed('<h1>Contact</h1><p>Write to us</p>', 'contact'))).toEqual([]);
  });

  it('give links and images as absolute addresses, through a base and lazy loading', () => {
    const images = ['src="data:," data-src="0.jpg"', 'srcset="s.jpg 1x, 1.jpg 2x"', 'src="2.jpg"'];
    const pages = pagesOf(
      BOOKS.slice(0, 3),
      (_, i) =>
        `<base href="/files/"><img class="cover" ${images[i]}><a class="buy" href="../buy?id=${i}">Buy</a>`,
    );
    const rule = learnFirst([{ cover: 'https://shop.example/files/0.jpg', buy: '../buy?id=0' }], pages);
    expect(rowsOf(rule, ...pages)).toEqual(
      [0, 1, 2].map((i) => ({
        cover: `https://shop.example/files/${i}.jpg`,
        buy: `https://shop.example/buy?id=${i}`,
      })),
    );
  });

  it('give values from JSON-LD, microdata and meta tags', () => {
    const pages = pagesOf(BOOKS, (b) => {
      const data = { '@graph': [{ '@type': 'Book', offers: { price: b.price } }] };
      const meta = `<meta name="author" content="${b.author}"><meta itemprop="datePublished" content="${b.year}">`;
      return `<script type="application/ld+json">${JSON.stringify(data)}</script>${meta}`;
    });
    const hidden = pick(BOOKS, 'price', 'author', 'year');
    expect(rowsOf(learnFirst(hidden, pages), ...pages)).toEqual(hidden);
    expect(rowsOf(discover(pages)[0], pages[1])).toEqual([
      { title: 'Salt Roads', 'offers price': '$8.00', author: 'Ivo Brandt', datePublished: '1987' },
    ]);
  });

  it('are less sure of a value whose surroundings have changed', () => {
    const pages = pagesOf(BOOKS, ({ price }, i) =>
      i < 5 ? `<p class="price">${price}</p>` : `<div><b class="price">${price}</b></div>`,
    );
    const rule = learnFirst(expected, pages);
    const [usual, changed] = [pages[4], pages[5]].map(
      (page) => findRecords(rule, page)[0].cells[rule.slots[1].id],
    );
    expect(changed.value).toBe('$44.00');
    expect(changed.confidence).toBeLessThan(0.7);
    expect(usual.confidence).toBeGreaterThan(0.8);
  });
});

describe('a field learned from one page', () => {
  const learned = (draw, values, example) => {
    const pages = values.map((value, i) => pageOf(`<h2>Entry</h2>${draw(value)}`, `entry/${i}`));
    return rowsOf(learn([{ _url: pages[0].url, field: example }], pages.slice(0, 3)), ...pages).map(
      (row) => row.field,
    );
  };

  it('gives all the values of a page that has several, though every training page had one', () => {
    const authors = [['Mara Quill'], ['Ivo Brandt'], ['Noor Vale'], ['Edda Moss', 'Lio Hart']];
    const draw = (names) =>
      `<p>By ${names.map((name) => `<a href="/by/${name}">${name}</a>`).join(', ')}</p>`;
    expect(learned(draw, authors, 'Mara Quill').map((value) => [value].flat())).toEqual(authors);
  });

  it('follows a telephone number down an address of more lines', () => {
    const phones = [1, 2, 3, 4].map((i) => `(555) 010-000${i}`);
    const draw = (phone) =>
      `<p class="at">1 Quay Road<br>${phone === phones[3] ? 'Floor 2<br>' : ''}Oslo 0150<br>${phone}</p>`;
    expect(learned(draw, phones, phones[0])).toEqual(phones);
  });

  it('takes names of more parts than the example has', () => {
    const names = ['Shop::Cart', 'Shop::Cart::Line', 'Shop::Till::Drawer', 'Shop::Till::Roll::Paper'];
    expect(learned((name) => `<h1>Class: ${name}</h1>`, names, names[0])).toEqual(names);
  });

  it('takes every item of a list whose items have ids of their own', () => {
    const lists = [['width', 'height'], ['colour'], ['weight', 'depth', 'age'], ['name', 'owner']];
    const draw = (items) =>
      each(items, (item) => `<span id="part.${item}" class="part"><code>${item}</code></span>`);
    expect(learned(draw, lists, lists[0])).toEqual(lists);
  });
});
