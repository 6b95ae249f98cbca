import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { inTurn } from './inTurn.ts';

it('sends a request only after the one before it has ended, even in a refusal', async () => {
  const events = [];
  const refused = inTurn(async () => {
    await setImmediate();
    events.push('first refused');
    throw new Error('No.');
  });
  const answered = inTurn(async () => events.push('second sent'));

  await expect(refused).rejects.toThrow('No.');
  await answered;
  expect(events).toEqual(['first refused', 'second sent']);
});
