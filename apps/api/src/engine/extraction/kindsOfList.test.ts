import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { discover, extract, learn } from './index.ts';
import {
  BOOKS,
  columns,
  discovered,
  each,
  encloseMain,
  learnedFromTwo,
  pageOf,
  pick,
  rowsOf,
} from './pages.fixture.ts';

const card = ({ title, author, price }) =>
  `<div class="card"><h3>${title}</h3><span class="by">${author}</span> <span class="price">${price}</span></div>`;
const row = (...cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`;
const ADVERT =
  '<div class="promo"><a href="/offer"><img src="/offer.png"></a><p>Join our club today</p></div>';
const MENU = `<ul>${each([...Array(60).keys()], (i) => `<li><a href="/c/${i}">Category number ${i}</a></li>`)}</ul>`;

const LISTS = {
  'records of two table rows': `<table>${each(BOOKS, (b) => `${row(b.title, b.price)}<tr><td colspan=2><i>${b.author}</i></td></tr>`)}</table>`,
  'terms and their definitions': `<dl>${each(BOOKS, (b) => `<dt>${b.title}</dt><dd>${b.author}</dd><dd>${b.price}</dd>`)}</dl>`,
  'a grid split across rows': each(
    [0, 2, 4],
    (i) => `<div class="row">${each(BOOKS.slice(i, i + 2), card)}</div>`,
  ),
  'a grid of table cells': `<table>${each([0, 3], (i) => row(...BOOKS.slice(i, i + 3).map(card)))}</table>`,
  'adverts between records': each(BOOKS, (b, i) => card(b) + (i % 2 ? ADVERT : '')),
  'adverts with headings after every second record': each(
    BOOKS,
    (b, i) =>
      card(b) +
      (i % 2 ? `<div class="promo"><h3>Save ${i}0% on maps</h3><a href="/ad">Shop now</a></div>` : ''),
  ),
  'columns of plain text': `<pre>${each(BOOKS, (b) => `${b.title.padEnd(24)}${b.author.padEnd(14)}${b.price}\n`)}</pre>`,
  'flat text parted by rules': each(BOOKS, (b) => `<b>${b.title}</b><br>${b.author}<br>${b.price}<hr>`),
  'flat text parted by blank lines': each(BOOKS, (b) => `${b.title}<br>${b.author}<br>${b.price}<br><br>`),
  'headings with paragraphs': each(BOOKS, (b) => `<h3>${b.title}</h3><p>${b.author}</p><p>${b.price}</p>`),
  'a menu bigger than the list': MENU + each(BOOKS, card),
  'a table with a header and no tbody': `<table><tr><th>Title<th>Author<th>Price${each(BOOKS, (b) => row(b.title, b.author, b.price))}</table>`,
  'unclosed tags': `<ul>${each(BOOKS, (b) => `<li><b>${b.title}</b><p>${b.author}<p><font size=2>${b.price}`)}</ul>`,
  'records that unclosed tags nest': each(BOOKS, (b) => card(b).replace('</div>', '')),
  'non-breaking spaces': each(BOOKS, (b) =>
    card({ ...b, title: `&nbsp;${b.title.replaceAll(' ', '&nbsp;')}\u00a0` }),
  ),
  'several fields in one text node': `<ul>${each(BOOKS, (b) => `<li>${b.title} | ${b.author} | ${b.price}</li>`)}</ul>`,
  'values in bare text after labels': each(
    BOOKS,
    (b) => `<p><b>Title:</b> ${b.title}<br><b>By:</b> ${b.author}<br><b>Price:</b> ${b.price}</p>`,
  ),
  'lines of preformatted text': `<pre>${each(BOOKS, (b) => `${b.title}; ${b.author}; ${b.price}\n`)}</pre>`,
};

describe.each(Object.entries(LISTS))('%s', (_, body) => {
  const page = pageOf(body);
  const expected = pick(BOOKS, 'title', 'author', 'price');

  it('are learned from two examples', () => {
    expect(learnedFromTwo(page, expected)).toEqual(expected);
  });

  it('are discovered, each field in a column of its own', () => {
    const found = discovered(page).map((own) => Object.values(own).sort());
    expect(found).toEqual(expected.map((book) => Object.values(book).sort()));
  });
});

describe('lists', () => {
  it.each([2, 3])('may have only %i records', (count) => {
    const books = BOOKS.slice(0, count);
    expect(discovered(pageOf(each(books, card)))).toEqual(
      books.map((b) => ({ title: b.title, 'column 3': b.author, price: b.price })),
    );
  });

  it('are all offered, the one with most to say first', () => {
    const news = each(BOOKS.slice(0, 3), (b) => `<li><b>${b.town}</b><br>Fair of ${b.year}</li>`);
    const page = pageOf(`<ul>${news}</ul><section>${each(BOOKS, card)}</section>`);
    expect(
      discover([page])
        .map((rule) => extract(rule, page).length)
        .slice(0, 2),
    ).toEqual([6, 3]);
  });

  it.each([
    ['in lists of their own', (books) => `<div class="shelf">${each(books, card)}</div>`],
    ['side by side with them', (books) => each(books, card)],
  ])('split under headings, %s, offer the heading as a slot', (_, draw) => {
    const page = pageOf(`<h2>Old</h2>${draw(BOOKS.slice(0, 4))}<h2>New</h2>${draw(BOOKS.slice(4))}`);
    const expected = BOOKS.map(({ title }, i) => ({ heading: i < 4 ? 'Old' : 'New', title }));
    expect(pick(discovered(page), 'heading', 'title')).toEqual(expected);
    expect(learnedFromTwo(page, expected)).toEqual(expected);
  });

  it('do not take a badge that both examples have for the label of the title', () => {
    const page = pageOf(
      each(
        BOOKS,
        (b, i) =>
          `<div class="card">${i < 2 ? '<span>Sale</span>' : ''}<h3>${b.title}</h3><p>${b.town}</p></div>`,
      ),
    );
    expect(learnedFromTwo(page, pick(BOOKS, 'title', 'town'))).toEqual(pick(BOOKS, 'title', 'town'));
  });

  it('keep equal records, in page order', () => {
    const books = [BOOKS[0], BOOKS[1], BOOKS[0], BOOKS[0], BOOKS[1]];
    const expected = pick(books, 'title', 'price');
    expect(learnedFromTwo(pageOf(each(books, card)), expected)).toEqual(expected);
  });

  it('neither glue nor split words at inline tags', () => {
    const page = pageOf(
      each(BOOKS, (b) => card({ ...b, title: `<b>${b.title[0]}</b>${b.title.slice(1)} <i>II</i>` })),
    );
    expect(columns(encloseMain(page), page)[0]).toEqual(BOOKS.map(({ title }) => `${title} II`));
  });

  it('do not shift figures into the place of an absent name, where no class tells the rows apart', () => {
    const books = BOOKS.map((b, i) => ({ ...b, author: i === 2 || i === 4 ? null : b.author }));
    const expected = pick(books, 'title', 'author', 'year', 'price');
    const lines = (book) => each(Object.values(book).filter(Boolean), (value) => `<div>${value}</div>`);
    const page = pageOf(each(expected, (book) => `<div class="book">${lines(book)}</div>`));
    expect(learnedFromTwo(page, expected)).toEqual(expected);
    expect(discovered(page).map(Object.values)).toEqual(
      expected.map(({ title, author, year, price }) => [title, price, author, year]),
    );
  });

  it('keep a title that is only a number, though no example was', () => {
    const expected = pick(BOOKS.with(3, { ...BOOKS[3], title: '1984' }), 'title', 'author');
    const page = pageOf(`<table>${each(expected, (b) => row(b.title, b.author))}</table>`);
    expect(learnedFromTwo(page, expected)).toEqual(expected);
  });

  it('leave an empty cell empty', () => {
    const books = BOOKS.map((b, i) => ({ ...b, author: i === 2 || i === 3 ? null : b.author }));
    const page = pageOf(`<table>${each(books, (b) => row(b.title, b.author ?? '&nbsp;', b.town))}</table>`);
    const expected = pick(books, 'title', 'author', 'town');
    expect(learnedFromTwo(page, expected)).toEqual(expected);
    expect(columns(encloseMain(page), page)[1]).toEqual(books.map(({ author }) => author));
  });

  it('give a cell that spans rows to each of them, and count columns past a wide cell', () => {
    const page = pageOf(`<table><tr><th>Town<th>Title<th>Author<th>Year
      <tr><td rowspan=2>Oslo<td>Fog<td>Mara Quill<td>1941
      <tr><td>Salt Roads<td>Ivo Brandt<td>1987
      <tr><td>Lima<td colspan=2>Lanterns<td>2019
      <tr><td>Porto<td>Tides<td>Edda Moss<td>1966
      <tr><td>Quito<td>Maps<td>Lio Hart<td>1958</table>`);
    const expected = [
      { Town: 'Oslo', title: 'Fog', Author: 'Mara Quill', Year: '1941' },
      { Town: 'Oslo', title: 'Salt Roads', Author: 'Ivo Brandt', Year: '1987' },
      { Town: 'Lima', title: 'Lanterns', Author: null, Year: '2019' },
      { Town: 'Porto', title: 'Tides', Author: 'Edda Moss', Year: '1966' },
      { Town: 'Quito', title: 'Maps', Author: 'Lio Hart', Year: '1958' },
    ];
    expect(discovered(page)).toEqual(expected);
    expect(learnedFromTwo(page, expected)).toEqual(expected);
  });

  it.each([
    ['links', (tags) => tags.map((tag) => `<a href="/t/${tag}">${tag}</a>`).join(', ')],
    ['list items', (tags) => `<ul>${each(tags, (tag) => `<li>${tag}</li>`)}</ul>`],
    ['one text', (tags) => tags.join(', ')],
  ])('hold lists of their own, as %s', (_, draw) => {
    const tags = [
      ['sea', 'weather'],
      ['trade'],
      ['maps', 'north', 'tools'],
      [],
      ['light', 'night'],
      ['maps'],
    ];
    const page = pageOf(
      each(
        BOOKS,
        (b, i) =>
          `<article><h3>${b.title}</h3><div class="tags">${draw(tags[i])}</div><p>${b.author}</p></article>`,
      ),
    );
    const expected = BOOKS.map(({ title }, i) => ({ title, tags: tags[i] }));
    expect(learnedFromTwo(page, expected)).toEqual(expected);
    expect(pick(discovered(page), 'title', 'tags')).toEqual(expected);
  });

  it('may have labelled fields in any order, or not at all', () => {
    const books = BOOKS.map((b, i) => ({ ...b, town: i === 3 ? null : b.town }));
    const fields = (b) => [
      `<li>Author: ${b.author}</li>`,
      b.town ? `<li>Town: ${b.town}</li>` : '',
      `<li>Year: ${b.year}</li>`,
    ];
    const page = pageOf(
      each(
        books,
        (b, i) =>
          `<div><h3>${b.title}</h3><ul>${(i % 3 === 2 ? fields(b).reverse() : fields(b)).join('')}</ul></div>`,
      ),
    );
    const expected = books.map((b) => ({ title: b.title, Author: b.author, Town: b.town, Year: b.year }));
    expect(learnedFromTwo(page, expected)).toEqual(expected);
    expect(discovered(page)).toEqual(expected);
  });

  it('are found on a page whose class names were generated anew', () => {
    const styled = (books, [a, b, c]) =>
      pageOf(each(books, card).replaceAll('"card"', a).replaceAll('"by"', b).replaceAll('"price"', c));
    const expected = pick(BOOKS, 'title', 'author', 'price');
    const rule = learn(expected.slice(0, 2), [styled(BOOKS.slice(0, 3), ['kqzx', 'bvtr', 'mmwp'])]);
    expect(rowsOf(rule, styled(BOOKS.slice(3), ['hjdw', 'plxn', 'ctyv']))).toEqual(expected.slice(3));
  });

  it('of another template give no records', () => {
    const rule = learn(pick(BOOKS.slice(0, 2), 'title', 'price'), [pageOf(each(BOOKS, card))]);
    const staff = each(BOOKS, (b) => `<div class="person"><h3>${b.author}</h3><p>${b.town}</p></div>`);
    expect(
      rowsOf(rule, pageOf(staff), pageOf(MENU), { url: 'https://shop.example/empty', html: '' }),
    ).toEqual([]);
  });

  it('never take a neighbour for an absent value, whichever values are absent', () => {
    const optional = fc.array(fc.tuple(fc.boolean(), fc.boolean()), { minLength: 4, maxLength: 4 });
    const holds = (absent) => {
      const books = BOOKS.map((b, i) => ({
        ...b,
        author: absent[i - 2]?.[0] ? null : b.author,
        town: absent[i - 2]?.[1] ? null : b.town,
      }));
      const line = (name, value) => (value ? `<p class="${name}">${value}</p>` : '');
      const page = pageOf(
        each(
          books,
          (b) =>
            `<div class="book"><h3>${b.title}</h3>${line('by', b.author)}${line('in', b.town)}${line('at', b.year)}</div>`,
        ),
      );
      const expected = pick(books, 'title', 'author', 'town');
      expect(learnedFromTwo(page, expected)).toEqual(expected);
      expect(columns(encloseMain(page), page)).toEqual(
        ['title', 'author', 'town', 'year'].map((field) => books.map((b) => b[field])),
      );
    };
    fc.assert(fc.property(optional, holds), { seed: 1, numRuns: 40 });
  });
});
