import { beforeEach, expect, it, vi } from 'vitest';
import { repeatWithPauses } from './repeatWithPauses.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));

/** Work of 35 ms, with pauses of 10. */
async function startsUntil(stopAt: number) {
  const starts: number[] = [];
  const stop = repeatWithPauses(10, () => {
    starts.push(Date.now());
    return new Promise((resolve) => setTimeout(resolve, 35));
  });
  await vi.advanceTimersByTimeAsync(stopAt);
  stop();
  await vi.advanceTimersByTimeAsync(1000);
  return starts;
}

it('leaves a whole pause after work that takes longer than one', async () => {
  expect(await startsUntil(120)).toEqual([10, 55, 100]);
});

it.each([
  ['the work', 20],
  ['a pause', 50],
])('starts no more once stopped during %s', async (_, stopAt) => {
  expect(await startsUntil(stopAt)).toEqual([10]);
});
