// Races extraction against cheerio and the bare tokenizer, and shows how its cost grows. Build first.
// Usage: node bench/extraction/race.mjs

import { load } from 'cheerio/slim';
import { Tokenizer } from 'htmlparser2';
import { discover, drillDown, enclose, extract, learn } from '../../apps/api/dist/engine/extraction/index.js';
import { cost } from '../support/figures.mjs';
import { detailPage, listPage, product } from './shopPages.mjs';

const PAGES = 100;

const EVENTS =
  'attribdata attribend attribname cdata closetag comment declaration end opentagend opentagname';
const DEAF = Object.fromEntries(
  `${EVENTS} processinginstruction selfclosingtag text`.split(' ').map((event) => [`on${event}`, () => {}]),
);

function tokenize({ html }) {
  const tokenizer = new Tokenizer({ decodeEntities: false }, DEAF);
  tokenizer.write(html);
  tokenizer.end();
}

function fieldsByHand($, within) {
  return ['h1, h3', '.maker', '.price'].map((selector) => $(selector, within).first().text());
}

function detailByHand({ html }) {
  return fieldsByHand(load(html));
}

function listByHand({ html }) {
  const $ = load(html);
  return $('.card')
    .toArray()
    .map((card) => fieldsByHand($, card));
}

function race(name, pages, ours, byHand) {
  const [own, cheerio, bare] = [ours, byHand, tokenize].map(
    (read) => cost(() => pages.forEach(read)) / pages.length,
  );
  const ratios = `${(cheerio / own).toFixed(2)}x cheerio's speed, ${(bare / own).toFixed(2)}x the bare tokenizer's`;
  console.log(
    `${name}: ${own.toFixed(1)} ms a page of ${Math.round(pages[0].html.length / 1000)} KB, ${ratios}`,
  );
}

const details = Array.from({ length: PAGES }, (_, id) => detailPage(id));
const lists = Array.from({ length: PAGES / 5 }, (_, index) => listPage(index * 100));
const detailRule = learn([{ _url: details[0].url, ...product(0) }], details.slice(0, 3));
const listRule = learn([product(0), product(1)], [lists[0]]);
if (
  extract(detailRule, details[7])[0].maker !== product(7).maker ||
  extract(listRule, lists[1]).length !== 100
) {
  throw new Error('The rules give wrong records, so their speed means nothing.');
}

race('extract, detail pages', details, (page) => extract(detailRule, page), detailByHand);
race('extract, list pages', lists, (page) => extract(listRule, page), listByHand);
race('discover', lists, (page) => discover([page], { limit: 1 }), listByHand);

const training = lists.slice(0, 3);
const block = { start: training[0].html.indexOf('<main>'), end: training[0].html.indexOf('</main>') };
const encloseList = (encoding) =>
  enclose(training[0], block, { encoding, trainingPages: training.slice(1) })[0];
const enclosed = encloseList('block-tag');
const drill = () => drillDown(enclosed, enclosed.slots.at(-2).id, training);
console.log(
  `on three pages: enclose ${cost(() => encloseList()).toFixed(0)} ms, drill down ${cost(drill).toFixed(0)} ms`,
);

for (const rows of [5000, 50_000]) {
  const page = listPage(0, rows);
  const [found, run] = [() => discover([page], { limit: 1 }), () => extract(listRule, page)].map((work) =>
    cost(work, 1),
  );
  console.log(
    `${rows} rows, ${(page.html.length / 1e6).toFixed(1)} MB: discover ${found.toFixed(0)} ms, extract ${run.toFixed(0)} ms`,
  );
}

for (const reviews of [2200, 22_000]) {
  const page = detailPage(7, reviews);
  const run = cost(() => extract(detailRule, page));
  console.log(`a detail page of ${(page.html.length / 1e6).toFixed(1)} MB: extract ${run.toFixed(0)} ms`);
}
