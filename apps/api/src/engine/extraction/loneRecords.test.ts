import { describe, expect, it } from 'vitest';
import { readDocument, titleOf } from '../html/index.ts';
import {
  columnsOf,
  drillDown,
  enclose,
  extract,
  findRecords,
  nameSlot,
  parseRule,
  retrain,
  rollUp,
} from './index.ts';

function plant(name: string, price: string, note = '') {
  const html = `<nav><a href="/">Home</a></nav><div><h1>${name}</h1><p class="kind">A kind of ${name}</p>
    ${note && `<p class="note">${note}</p>`}<p class="about">All about ${name}</p>
    <table><tr><th>Sow</th><td>In spring</td></tr><tr><th>Height</th><td>${name.length} cm</td></tr>
    <tr><th>Ready in</th><td>${name.length}0 days</td></tr></table>
    <p class="price">${price}</p><p class="more">Goes well with ${name} too</p></div>`;
  return { url: `https://plants.test/${name}`, html };
}
const [plain, noted] = [plant('Dill', '£2.60, 300 seeds'), plant('Basil', '£3.20, 120 seeds', 'New')];

/** From the heading to the price. */
function encloseFacts(page, options = {}) {
  const block = { start: page.html.indexOf('<h1>'), end: page.html.indexOf('<p class="more">') };
  return enclose(page, block, options)[0];
}
const valuesOn = (rule, page) =>
  findRecords(rule, page, { slots: 'all' }).map(({ cells }) =>
    Object.values(cells).map(({ value }) => value),
  );

describe('a lone record that is a run of siblings', () => {
  it.each([
    ['more', plain, noted, '£3.20, 120 seeds'],
    ['fewer', noted, plain, '£2.60, 300 seeds'],
  ])('ends at the same field on a page with %s optional parts', (_, first, other, price) => {
    const rule = parseRule(JSON.parse(JSON.stringify(encloseFacts(first, { recordCount: 1 }))));
    for (const own of [rule, retrain(rule, [first, other])]) {
      expect(valuesOn(own, other).map((values) => values.at(-1))).toEqual([price]);
    }
  });

  it('is not mistaken for the small table of facts inside it', () => {
    expect(valuesOn(encloseFacts(plain), plain)).toEqual([
      expect.arrayContaining(['Dill', '4 cm', '£2.60, 300 seeds']),
    ]);
  });
});

it('goes on extracting a slot that is drilled down, and parts that are rolled up', () => {
  const rule = encloseFacts(plain);
  const { id } = rule.slots.at(-1);
  const split = drillDown(nameSlot(rule, id, 'price'), id, [plain]);
  expect(Object.values(extract(split, plain)[0])).toEqual([plain.url, '£2.60', '300 seeds']);

  const unnamed = drillDown(rule, id, [plain]);
  expect(columnsOf(rollUp(unnamed, id))).toEqual([]);
  const joined = rollUp(nameSlot(unnamed, unnamed.slots.at(-1).parts[0].id, 'price'), id);
  expect(Object.values(extract(joined, plain)[0])).toEqual([plain.url, '£2.60, 300 seeds']);
});

it('takes a feed’s title for the page’s, but not that of its first record', () => {
  const items = '<item><title>One</title></item><item><title>Two</title></item>';
  expect(titleOf(readDocument(`<?xml version="1.0"?><feed><title>News</title>${items}</feed>`))).toBe('News');
  expect(titleOf(readDocument(`<?xml version="1.0"?><feed>${items}</feed>`))).toBeNull();
});
