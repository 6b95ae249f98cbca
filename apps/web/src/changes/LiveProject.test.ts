import { CombinedGraphQLErrors } from '@apollo/client';
import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { effectsSince, LiveProject } from './LiveProject.ts';

const refusal = (code) => new CombinedGraphQLErrors({ errors: [{ message: 'No.', extensions: { code } }] });
const naming = (name) => ({
  mutation: name,
  undoableIn: 'tree',
  variables: {},
  effects: [{ id: 'topic', name }],
});
const renamed = (seq, topicName, opId = null) => ({
  __typename: 'TopicRenamed',
  seq,
  opId,
  topicName,
  page: { id: 'topic' },
});

/** A window on a project at change 1. The test plays the server, by settling each of `sent`. */
function openWindow(stored = new Map()) {
  const sent = [];
  const storage = {
    load: () => [...stored.values()],
    save: (edit) => stored.set(edit.opId, edit),
    remove: (opId) => stored.delete(opId),
  };
  const send = (edit) => new Promise((resolve, reject) => sent.push({ ...edit, resolve, reject }));
  const live = new LiveProject('me', 1, storage, send);
  const shownName = () => effectsSince(live.known(), 1).at(-1)?.name;
  const nth = (index) => vi.waitUntil(() => sent[index], { interval: 1 });
  return { live, stored, sent, nth, shownName };
}

it('shows an edit from when it is made until the log has it, with no gap', async () => {
  const { live, stored, nth, shownName } = openWindow();
  const answer = live.submit(naming('mine'));
  expect([shownName(), stored.size]).toEqual(['mine', 1]);

  const { resolve, opId } = await nth(0);
  resolve({ change: { seq: 3 } });
  await answer;
  live.takeIn(renamed(2, 'earlier'));
  expect([shownName(), stored.size]).toEqual(['mine', 0]);

  live.takeIn(renamed(3, 'mine', opId));
  expect(live.known()).toMatchObject({ own: [], waiting: [] });
  expect(shownName()).toBe('mine');
});

it('takes a refused edit back, and sends the next only then', async () => {
  const { live, sent, nth, shownName } = openWindow();
  const first = live.submit(naming('mine'));
  const second = live.submit({ ...naming('other'), effects: [] });
  live.takeIn(renamed(2, 'theirs'));
  await setImmediate();
  expect([shownName(), sent.length]).toEqual(['mine', 1]);

  sent[0].reject(refusal('CONFLICT'));
  await expect(first).rejects.toThrow('No.');
  expect(shownName()).toBe('theirs');
  (await nth(1)).resolve({});
  await second;
});

it('aims the undo of an unanswered edit at that edit, and drops it if the edit is refused', async () => {
  const { live, sent, stored, nth, shownName } = openWindow();
  const undoLast = () =>
    live.submit({
      mutation: 'undo',
      variables: {},
      effects: [],
      takesBack: live.lastUnansweredIn('tree'),
    });
  const answers = Promise.allSettled([
    live.submit(naming('a')),
    undoLast(),
    live.submit(naming('b')),
    undoLast(),
  ]);
  expect(shownName()).toBeUndefined();

  (await nth(0)).reject(refusal('CONFLICT'));
  (await nth(1)).resolve({ change: { seq: 7 } });
  (await nth(2)).resolve({ change: { seq: 8 } });
  await answers;
  expect(sent.map(({ mutation, variables }) => [mutation, variables.seq])).toEqual([
    ['a', undefined],
    ['b', undefined],
    ['undo', 7],
  ]);
  expect([...stored.values()].map(({ mutation, refusal }) => [mutation, refusal.cause])).toEqual([
    ['a', 'No.'],
  ]);
});

it('lists an edit that is refused after a reload in every later window, until it is dismissed', async () => {
  const { live, stored } = openWindow();
  const { nth, ...next } = openWindow(stored);
  stored.set('kept', { ...naming('mine'), opId: 'kept', turn: Date.now(), isWatched: true });
  next.live.resume();
  (await nth(0)).reject(refusal('NOT_FOUND'));
  await expect.poll(() => next.live.known().refused).toHaveLength(1);

  live.resume();
  expect(live.known()).toMatchObject({
    waiting: [],
    refused: [{ mutation: 'mine', refusal: { isPassing: false } }],
  });
  live.dismiss(live.known().refused[0]);
  expect([live.known().refused, stored.size]).toEqual([[], 0]);
});

it('sends an edit under the same opId from the next window, if its own was signed out', async () => {
  const first = openWindow();
  const answer = first.live.submit(naming('mine'));
  (await first.nth(0)).reject(refusal('UNAUTHENTICATED'));
  await expect(answer).rejects.toThrow();

  const next = openWindow(first.stored);
  next.live.resume();
  const { opId, resolve } = await next.nth(0);
  expect([opId, next.shownName()]).toEqual([first.sent[0].opId, 'mine']);
  resolve({});
});

it('draws a burst of changes twice: the first at once, and the rest together', async () => {
  const { live, shownName } = openWindow();
  const drawn = [];
  live.subscribe(() => drawn.push(shownName()));
  for (let seq = 2; seq <= 50; seq++) live.takeIn(renamed(seq, `name ${seq}`));
  await expect.poll(() => drawn).toEqual(['name 2', 'name 50']);
});
