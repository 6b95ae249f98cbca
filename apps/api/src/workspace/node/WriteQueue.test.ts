import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { WriteQueue } from './WriteQueue.ts';

it('opens two writes at a time, in order, and has a lull once the last has ended, even in failure', async () => {
  const queue = new WriteQueue();
  const failures = [];
  const events = [];
  for (const name of ['a', 'b', 'c']) {
    const write = () => new Promise((_, fail) => events.push(name) && failures.push(fail));
    queue.add(write).catch(() => {});
  }
  void queue.untilIdle(600_000).then(() => events.push('lull'));

  await queue.untilIdle(1);
  for (const expected of ['a b', 'a b c', 'a b c']) {
    expect(events.join(' ')).toBe(expected);
    failures.shift()();
    await nextTurn();
  }
  expect(events.at(-1)).toBe('lull');
});
