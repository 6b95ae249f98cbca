import { discover, enclose, extract, findRecords, learn, visibleSlots } from './index.ts';

export const BOOKS = [
  { title: 'A Field Guide to Fog', author: 'Mara Quill', town: 'Oslo', year: '1941', price: '$12.50' },
  { title: 'Salt Roads', author: 'Ivo Brandt', town: 'Lima', year: '1987', price: '$8.00' },
  { title: 'The Patient Compass', author: 'Noor Vale', town: 'Porto', year: '2003', price: '$31.25' },
  { title: 'Notes on Tides', author: 'Edda Moss', town: 'Kyoto', year: '1966', price: '$19.99' },
  { title: 'Lanterns', author: 'Tomas Reed', town: 'Accra', year: '2019', price: '$5.75' },
  { title: 'Maps of Small Places', author: 'Lio Hart', town: 'Quito', year: '1958', price: '$44.00' },
];

export const each = (items, draw) => items.map(draw).join('');

/** A page of an invented shop, with a menu and a footer around the body. */
export function pageOf(body, path = 'shelf') {
  const menu = each(['Home', 'Shelves', 'About'], (item) => `<a href="/${item}">${item}</a> `);
  const html = `<!doctype html><title>Books</title><nav>${menu}</nav><main>${body}</main><footer>Open daily</footer>`;
  return { url: `https://shop.example/${path}`, html };
}

export function spanOf({ html }, text) {
  return { start: html.indexOf(text), end: html.indexOf(text) + text.length };
}

export function encloseMain(page, options) {
  return enclose(page, { start: page.html.indexOf('<main>'), end: page.html.indexOf('</main>') }, options)[0];
}

/** The values of each visible slot that is not folded, from left to right. */
export function columns(rule, page) {
  const records = findRecords(rule, page, { slots: 'all' });
  const slots = visibleSlots(rule).filter(({ folded }) => !folded);
  return slots.map(({ id }) => records.map(({ cells }) => cells[id].value));
}

/** The rows of the best rule that discovery finds, without their addresses. */
export function discovered(page, ...others) {
  const [rule] = discover([page, ...others]);
  return rowsOf(rule, page, ...others);
}

export function rowsOf(rule, ...pages) {
  const withoutUrl = (row) => Object.fromEntries(Object.entries(row).filter(([key]) => key !== '_url'));
  return pages.flatMap((page) => extract(rule, page)).map(withoutUrl);
}

export function pick(items, ...fields) {
  return items.map((item) => Object.fromEntries(fields.map((field) => [field, item[field] ?? null])));
}

/** What a rule learned from the first two of the expected rows gives. */
export function learnedFromTwo(page, expected) {
  return rowsOf(learn(expected.slice(0, 2), [page]), page);
}

export const noteOf = (i) => (i % 2 ? null : `Signed copy ${i}`);
export const listing = (b, i) =>
  `<li><h2>${b.title}</h2>${noteOf(i) ? `<p class="note">${noteOf(i)}</p>` : ''}<p class="print">${b.town}, ${b.year}</p></li>`;
export const shelf = pageOf(`<ul>${each(BOOKS, listing)}</ul>`);
export const field = (name) => BOOKS.map((book) => book[name]);
export const listOf = (texts) => pageOf(`<ul>${each(texts, (text) => `<li>${text}</li>`)}</ul>`);
