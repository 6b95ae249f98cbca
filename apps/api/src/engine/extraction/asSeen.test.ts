import { describe, expect, it } from 'vitest';
import { findDatasets } from '../templates/findDatasets.ts';
import { discover, enclose, extract, learn, parseRule } from './index.ts';

const THINGS = ['Alder Stool', 'Beech Shelf', 'Cedar Chest', 'Damson Desk', 'Elm Bench', 'Fir Cradle'];
const pageOf = (body, head = '') => ({
  url: 'https://joinery.example/',
  html: `<head>${head}</head><main>${body}</main>`,
});
const listOf = (card) =>
  `<ul>${THINGS.map((name, i) => `<li class="card"><h2>${name}</h2><p>Made in ${1990 + i} of ${name} wood</p>${card(i)}</li>`).join('')}</ul>`;
const examplesOf = (field, values) => values.map((value, i) => ({ name: THINGS[i], [field]: value }));
const column = (rule, page, name) => extract(rule, page).map((row) => row[name]);
const discovered = (page) => extract(discover([page])[0], page);

describe('hidden text', () => {
  const isLeft = (i) => i % 2 === 0;
  const page = pageOf(
    listOf(
      (i) =>
        `<div><b${isLeft(i) ? '' : ' hidden'}>Ready</b><i${isLeft(i) ? ' hidden' : ''}>Gone</i></div><u hidden>J-${i}7</u>`,
    ),
  );

  it('is no part of a value', () => {
    const rule = learn(examplesOf('stock', ['Ready', 'Gone']), [page]);
    expect(column(rule, page, 'stock')).toEqual(['Ready', 'Gone', 'Ready', 'Gone', 'Ready', 'Gone']);
  });

  it('is given to someone whose example is in it', () => {
    const rule = parseRule(JSON.parse(JSON.stringify(learn(examplesOf('code', ['J-07', 'J-17']), [page]))));
    expect(column(rule, page, 'code')).toEqual(THINGS.map((_, i) => `J-${i}7`));
  });

  it('is still read by a rule of version 1', () => {
    const shown = { ...page, html: page.html.replaceAll('<u hidden>', '<u>') };
    const rule = { ...learn(examplesOf('code', ['J-07', 'J-17']), [shown]), version: 1, sight: undefined };
    expect(column(parseRule(rule), page, 'code')).toEqual(THINGS.map((_, i) => `J-${i}7`));
  });

  it('does not double a list that the page has for two sizes of screen', () => {
    const list = listOf(() => '');
    const twice = pageOf(
      `<section class="s">${list}</section><section class="w">${list}</section>`,
      '<style>@media (width < 900px){.w{display:none}} @media (width >= 900px){.s{display:none}}</style>',
    );
    expect(discovered(twice).map(({ title }) => title)).toEqual(THINGS);
    const start = twice.html.lastIndexOf('<ul>');
    expect(extract(enclose(twice, { start, end: twice.html.length })[0], twice)).toHaveLength(THINGS.length);
  });
});

it('does not take a struck price, though no example was reduced', () => {
  const page = pageOf(
    listOf((i) => `<div class="tag">${i > 3 ? '<span class="q">$90.00</span> ' : ''}$${20 + i}.50</div>`),
    '<style>.q{text-decoration:line-through}</style>',
  );
  const rule = learn(examplesOf('price', ['$20.50', '$21.50']), [page]);
  expect(column(rule, page, 'price')).toEqual(THINGS.map((_, i) => `$${20 + i}.50`));
});

it.each([
  ['rating', (i) => `<span class="s" title="${i % 5}.5 out of 5"></span>`, (i) => `${i % 5}.5 out of 5`],
  ['rating', (i) => `<div><b style="clip-path:inset(50%)">${i % 5} stars</b></div>`, (i) => `${i % 5} stars`],
  ['date', (i) => `<time datetime="2026-05-1${i}">last week</time>`, (i) => `2026-05-1${i}`],
  ['image', (i) => `<div data-bg="/p/${i}.jpg"></div>`, (i) => `https://joinery.example/p/${i}.jpg`],
  ['sku', (i) => `<meta itemprop="sku" content="QX${i}">`, (i) => `QX${i}`],
])('makes a column %s of a value that the text lacks (%#)', (name, card, value) => {
  expect(discovered(pageOf(listOf(card))).map((row) => row[name])).toEqual(THINGS.map((_, i) => value(i)));
});

it('gives a title whole where the page cuts it short', () => {
  const titles = THINGS.map((name, i) => (i % 2 ? name : `${name} with turned legs and a drawer`));
  const cards = titles.map(
    (title, i) =>
      `<li><h2><a href="/${i}" title="${title}">${title.replace(/ legs.*/, '…')}</a></h2><p>$${i}9</p>`,
  );
  expect(discovered(pageOf(`<ul>${cards.join('')}</ul>`)).map(({ title }) => title)).toEqual(titles);
});

it('names a column by all the rows of its header', () => {
  const head =
    '<tr><th rowspan=2>Piece<th colspan=2>Oak<th colspan=2>Ash<tr><th>Made<th>Sold<th>Made<th>Sold';
  const rows = THINGS.map((name, i) => `<tr><td>${name}<td>1${i}<td>2${i}<td>3${i}<td>4${i}`);
  const [first] = discovered(pageOf(`<table><thead>${head}</thead>${rows.join('')}</table>`));
  expect(first).toMatchObject({ Piece: 'Alder Stool', 'Oak Made': '10', 'Oak Sold': '20', 'Ash Sold': '40' });
});

it('finds an example however its letters are composed', () => {
  const page = pageOf(listOf((i) => `<i>Cafe\u0301 é${i}</i>`));
  expect(column(learn(examplesOf('by', ['Café e\u03010', 'Café e\u03011']), [page]), page, 'by')[5]).toBe(
    'Cafe\u0301 é5',
  );
});

it('refuses to give a rule that contradicts an example', () => {
  const page = pageOf(listOf((i) => `<div class="by">Maker ${i}</div>`));
  expect(() =>
    learn(examplesOf('by', ['Maker 0', 'Maker 1', 'Maker 2', null, 'Maker 4', 'Maker 5']), [page]),
  ).toThrow(
    'Example 4: "by" should be nothing, but the rule that best fits all the examples gives "Maker 3".',
  );
});

describe('nothing is cut', () => {
  it('from a long list whose items are never closed', () => {
    const items = Array.from({ length: 700 }, (_, i) => `<div><h3>Peg ${i}</h3><div>${i + 5} mm</div>`);
    expect(discovered(pageOf(items.join(''))).map(({ title }) => title)).toEqual(
      items.map((_, i) => `Peg ${i}`),
    );
  });

  const tableOf = (width) => {
    const cells = (tag, text) => Array.from({ length: width }, (_, at) => `<${tag}>${text(at)}`).join('');
    const rows = THINGS.map((name, i) => `<tr><td>${name}${cells('td', (at) => (at % 2 ? i : at + i))}`);
    return pageOf(`<table><tr><th>Piece${cells('th', (at) => `Week ${at}`)}${rows.join('')}</table>`);
  };

  it('from a wide table, not even a column that equals another', () => {
    const page = tableOf(420);
    const [{ preview, source }] = findDatasets([page]);
    expect(preview.headers).toHaveLength(421);
    expect(column(source.rule, page, 'Week 418')).toEqual(['418', '419', '420', '421', '422', '423']);
  });

  it('and a table past the limit is refused', () => {
    expect(() => discover([tableOf(2000)])).toThrow('has 2001 columns, and the limit is 2000');
  });

  it('from a record of hundreds of lines', () => {
    const lines = (i) => Array.from({ length: i === 3 ? 300 : 2 + i }, (_, at) => `Line ${at} of ${i}`);
    const page = pageOf(THINGS.map((name, i) => `<h3>${name}</h3>${lines(i).join('<br>')}`).join(''));
    const rule = learn(
      examplesOf(
        'text',
        [0, 1].map((i) => lines(i).join(' ')),
      ),
      [page],
    );
    expect(column(rule, page, 'text')[3]).toBe(lines(3).join(' '));
  });
});
