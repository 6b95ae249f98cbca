import { expect, it } from 'vitest';
import { discover, extract, learn } from '../index.ts';
import { PageIndex } from '../page/PageIndex.ts';
import { abridged } from './abridged.ts';

const ROWS = 6500;
const RARE = 3333;
const itemOf = (n) =>
  `<li><a href="/lot/${n}">Lot ${n}</a> <span class="weight">${n % 97} kg</span>${n === RARE ? '<em class="note">Damaged</em>' : ''}</li>`;
const listOf = (length) => ({
  url: 'https://yard.test/lots',
  html: `<h1>Lots</h1><ul>${Array.from({ length }, (_, n) => itemOf(n)).join('')}</ul><p>That is all.</p>`,
});
const page = listOf(ROWS);

it('leaves a list of the usual length as it is', () => {
  const index = new PageIndex(listOf(1000));
  expect(abridged(index)).toBe(index);
});

it('keeps whole items of a very long list: the first, the last, and one that is built unlike the others', () => {
  const { html } = abridged(new PageIndex(page)).page;
  const kept = [...html.matchAll(/Lot (\d+)/g)].map(([, n]) => Number(n));
  expect(kept.length).toBeLessThan(ROWS / 4);
  expect(kept).toEqual(expect.arrayContaining([0, RARE, ROWS - 1]));
  expect(html).toBe(`<h1>Lots</h1><ul>${kept.map(itemOf).join('')}</ul><p>That is all.</p>`);
});

it('keeps a column that differs only in a few items, between those that are sampled', () => {
  const statusOf = (n) => (n >= 3400 && n < 3550 ? 'Revoked' : 'Active');
  const items = Array.from(
    { length: ROWS },
    (_, n) => `<li><h3>Permit ${n}</h3><span class="status">${statusOf(n)}</span></li>`,
  );
  const permits = { url: 'https://yard.test/permits', html: `<ul>${items.join('')}</ul>` };
  const rows = extract(discover([permits], { limit: 1 })[0], permits);
  expect(rows.map(({ status }) => status)).toEqual(items.map((_, n) => statusOf(n)));
});

it('learns from examples that stand anywhere in a very long list', () => {
  const examples = [2500, 5101].map((n) => ({ lot: `Lot ${n}`, link: `https://yard.test/lot/${n}` }));
  const rows = extract(learn(examples, [page]), page);
  expect(rows).toHaveLength(ROWS);
  expect(rows[77]).toMatchObject({ lot: 'Lot 77', link: 'https://yard.test/lot/77' });
});

it('discovers a rule that gives every row of a very long list', () => {
  const rows = extract(discover([page], { limit: 1 })[0], page);
  expect(rows).toHaveLength(ROWS);
  expect(rows[4321]).toMatchObject({ title: 'Lot 4321', link: 'https://yard.test/lot/4321' });
});
