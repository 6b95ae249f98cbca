import { expect, it } from 'vitest';
import { findDatasets } from '../findDatasets.ts';

const WORDS = 'valve pump gauge boiler flue damper burner pilot manifold gasket relay'.split(' ');
const prose = (seed, length = 45) =>
  `${Array.from({ length }, (_, at) => WORDS[(seed * at + seed + at ** 2) % WORDS.length]).join(' ')}.`;
const headersOf = (pages) => findDatasets(pages).map(({ preview }) => preview.headers);
const pagesOf = (bodyOf) =>
  Array.from({ length: 12 }, (_, n) => ({
    url: `https://boilers.test/models/b${n}.html`,
    html: `<html lang="en"><title>Boiler B${n}</title>${bodyOf(n)}`,
  }));

it('gives a chapter as its text and its labelled values, without its headings or the way to the next', () => {
  const section = (n, part) =>
    `<h2>The ${WORDS[(n + part) % WORDS.length]}</h2><p>${prose(n + part)}</p><p>${prose(n * part + 3)}</p>`;
  const pages = pagesOf(
    (n) => `<div class="navheader"><a accesskey="n" href="b${n + 1}.html">Next</a> <b>After B${n}</b></div>
      <main><article><h1>Boiler B${n}</h1>
      <dl><dt>Edition:</dt><dd>${n + 2}</dd><dt>Drawing:</dt><dd>DR-${n * 7}</dd></dl>
      ${[1, 2, 3, 4, 5, 6].map((part) => section(n, part)).join('')}</article></main>`,
  );
  expect(headersOf(pages)).toEqual([['title', 'markdown', 'Edition', 'Drawing']]);
});

it('does not spread the rows of a page’s own table over columns', () => {
  const rowOf = (n, row) =>
    `<tr><td>${WORDS[(n + row) % WORDS.length]} ${n}-${row}</td><td>${n * 10 + row} mm</td></tr>`;
  const pages = pagesOf(
    (n) => `<h1>Boiler B${n}</h1><p><b>Output:</b> ${20 + n} kW</p><p><b>Weight:</b> ${50 + 3 * n} kg</p>
      <p><b>Flue:</b> F${n}</p>
      <table><tr><th>Spare</th><th>Bore</th></tr>${[0, 1, 2].map((row) => rowOf(n, row)).join('')}</table>`,
  );
  expect(headersOf(pages)).toContainEqual(['title', 'Output', 'Weight', 'Flue']);
});

it.each([
  [
    ['Property', 'Value'],
    ['Output', 'Weight', 'Depth'],
  ],
  [
    ['Property', 'Least', 'Most'],
    ['Output Least', 'Output Most', 'Weight Least', 'Weight Most', 'Depth Least', 'Depth Most'],
  ],
])('names the values of a specification headed %j by their rows', (headers, names) => {
  const cellsOf = (n, row) =>
    headers
      .slice(1)
      .map((_, at) => `<td>${n * (row + 2) + 40 * at + row} units</td>`)
      .join('');
  const rowsOf = (n) =>
    ['Output', 'Weight', 'Depth'].map((label, row) => `<tr><td>${label}</td>${cellsOf(n, row)}</tr>`);
  const pages = pagesOf(
    (n) =>
      `<h1>Boiler B${n}</h1><p class="price">£${900 + n}.00</p><button>Add to cart</button><table><tr><th>${headers.join('<th>')}</tr>${rowsOf(n).join('')}</table>`,
  );
  expect(headersOf(pages)).toEqual([['title', 'price', 'availability', ...names]]);
});

it('keeps values labelled "Previous" and "Next" that lead nowhere', () => {
  const pages = pagesOf(
    (n) =>
      `<h1>Boiler B${n}</h1><dl><dt>Reading:</dt><dd>${900 + n}</dd><dt>Previous:</dt><dd>${700 + n}</dd><dt>Next:</dt><dd>2026-05-${10 + n}</dd></dl>`,
  );
  expect(headersOf(pages)).toEqual([['title', 'Reading', 'Previous', 'Next']]);
});
