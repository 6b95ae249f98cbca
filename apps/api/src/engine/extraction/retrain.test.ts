import { describe, expect, it } from 'vitest';
import { drillDown, enclose, nameSlot, retrain, visibleSlots } from './index.ts';
import {
  BOOKS,
  columns,
  each,
  encloseMain,
  listing,
  pageOf,
  pick,
  rowsOf,
  shelf,
  spanOf,
} from './pages.fixture.ts';

describe('retrain', () => {
  it('keeps the slots with their names and parts, and adds what only the new page has', () => {
    const first = encloseMain(shelf, { encoding: 'block-tag' });
    const named = nameSlot(drillDown(first, 's3', [shelf]), 's3.2', 'year');
    const priced = pageOf(
      `<ul>${each(BOOKS, (b, i) => listing(b, i).replace('</h2>', `</h2><div>${b.price}</div>`))}</ul>`,
      'priced',
    );
    const rule = retrain(named, [shelf, priced]);
    expect(visibleSlots(rule).map(({ id }) => id)).toEqual(['s1', 's4', 's2', 's3.1', 's3.2']);
    expect(rowsOf(nameSlot(rule, 's4', 'price'), priced)).toEqual(pick(BOOKS, 'price', 'year'));
    expect(retrain(rule, [shelf]).slots.map(({ id }) => id)).toEqual(['s1', 's2', 's3']);
  });

  it('learns from a second page which parts of a lone record are template', () => {
    const pages = BOOKS.map((b, i) =>
      pageOf(`<div><h1>${b.title}</h1><p>In stock</p></div><p>More soon</p>`, `${i}`),
    );
    const [lone] = enclose(pages[0], spanOf(pages[0], `${BOOKS[0].title}</h1><p>In stock`));
    expect(lone.slots.map(({ folded }) => folded)).toEqual([false, false]);
    expect(columns(retrain(lone, pages.slice(0, 2)), pages[4])).toEqual([['Lanterns']]);
  });
});
