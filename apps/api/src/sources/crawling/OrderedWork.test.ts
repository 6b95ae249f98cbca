import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { OrderedWork } from './OrderedWork.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each item is the number of milliseconds that its work takes. */
async function orderOf(items, mayOvertake) {
  const on = (ms) => new Promise((resolve) => setTimeout(resolve, ms, ms));
  const window = new OrderedWork({ atOnce: items.length, on, mayOvertake });
  window.add(items);
  const order = [];
  while (window.size > 0) {
    const taken = window.take(items.length).then((results) => order.push(...results));
    for (const before = order.length; order.length === before;) await vi.advanceTimersByTimeAsync(100);
    await taken;
  }
  return order;
}

it('keeps the order of items that are a little late', async () => {
  expect(await orderOf([2000, 30, 500, 10], () => true)).toEqual([2000, 30, 500, 10]);
});

it('overtakes an item that is very late', async () => {
  expect(await orderOf([20_000, 30, 500, 10], () => true)).toEqual([30, 500, 10, 20_000]);
});

it('waits however long for an item that may not be overtaken', async () => {
  const mayOvertake = (ms) => ms !== 10_000;
  expect(await orderOf([20_000, 30, 10_000, 10], mayOvertake)).toEqual([30, 10_000, 10, 20_000]);
});
