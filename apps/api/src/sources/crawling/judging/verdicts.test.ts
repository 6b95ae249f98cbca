import { expect, it } from 'vitest';
import { LOSS } from './lossBetween.ts';
import { isBelieved, isGone } from './verdicts.ts';

const [HOUR, MONTH] = [3600_000, 720 * 3600_000];

it.each([
  [LOSS.emptied, [false, true, true]],
  [LOSS.notice, [false, false, true]],
  [LOSS.foreign, [false, false, false]],
  [LOSS.incomplete, [false, false, false]],
])('believes “%s” at first, at the next crawl and after a month: %j', (loss, expected) => {
  expect([null, HOUR, MONTH].map((lastedMs) => isBelieved(loss, lastedMs))).toEqual(expected);
});

it.each([
  [{ status: 404, isLinked: false }, [true, true, true]],
  [{ status: 404 }, [false, true, true]],
  [{ isAlias: true, isLinked: false }, [false, true, true]],
  [{ cause: LOSS.notice, isLinked: false }, [false, true, true]],
  [{ isAlias: true }, [false, false, true]],
  [{ cause: LOSS.foreign }, [false, false, false]],
  [{ status: 503, isLinked: false }, [false, false, false]],
])('takes %j for gone at first, at the next crawl and after a month: %j', (found, expected) => {
  const absence = { status: null, cause: null, isAlias: false, isLinked: true, ...found };
  expect([null, HOUR, MONTH].map((lastedMs) => isGone({ ...absence, lastedMs }))).toEqual(expected);
});
