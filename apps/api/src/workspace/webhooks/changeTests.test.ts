import { expect, it } from 'vitest';
import { CHANGE_TESTS } from './changeTests.ts';

const cell = (given) => {
  const [value, currency] = [given].flat();
  return { value, text: String(value), currency };
};

it.each([
  ['FELL', 10, 9, undefined, true],
  ['FELL', 9, 10, undefined, false],
  ['FELL', 10, 10, undefined, false],
  ['FELL', 10, null, undefined, false],
  ['FELL', [10, 'EUR'], [9, 'GBP'], undefined, false],
  ['FELL', 1.1, 0.99, 10, true],
  ['FELL', 100, 91, 10, false],
  ['ROSE', 0, 1, 50, true],
  ['FELL_BELOW', 10, 9, 10, true],
  ['FELL_BELOW', 9, 8, 10, false],
  ['FELL_BELOW', null, 8, 10, true],
  ['ROSE_ABOVE', 9, 10, 10, false],
  ['BECAME', 'New', 'Soldé', 'solde', true],
  ['BECAME', 'sale', 'Sale', 'sale', false],
  ['BACK_IN_STOCK', 'OutOfStock', 'InStock', undefined, true],
  ['BACK_IN_STOCK', 'Sold out', null, undefined, true],
  ['BACK_IN_STOCK', 'Ausverkauft', 'Auf Lager', undefined, true],
  ['BACK_IN_STOCK', false, true, undefined, true],
  ['BACK_IN_STOCK', '3 in stock', '9 in stock', undefined, false],
  ['BACK_IN_STOCK', 'OutOfStock', 'Discontinued', undefined, false],
  ['OUT_OF_STOCK', '3 in stock', 'Out of stock', undefined, true],
])('%s from %j to %j, with %j, is %j', (test, before, after, value, holds) => {
  expect(CHANGE_TESTS[test].holds(cell(before), cell(after), value)).toBe(holds);
});
