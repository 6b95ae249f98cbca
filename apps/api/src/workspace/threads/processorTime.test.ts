import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ownThreadId, watchProcessorTime, WHOLE_PROCESS } from './processorTime.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

it.each([
  ['its own thread', ownThreadId()],
  ['the whole process', WHOLE_PROCESS],
])('notices the work of a task, by %s, once it has begun', (_by, id) => {
  const [threadId, onSpent] = [new Int32Array(1), vi.fn()];
  watchProcessorTime(threadId, 0.02, onSpent);
  vi.advanceTimersByTime(60_000);
  expect(onSpent).not.toHaveBeenCalled();

  threadId[0] = id;
  const deadline = Date.now() + 60_000;
  while (onSpent.mock.calls.length === 0 && Date.now() < deadline) vi.advanceTimersByTime(1000);
  expect(onSpent).toHaveBeenCalledOnce();
});

it('charges a task nothing while its process waits, and one processor at most while it works', () => {
  let [used, processors] = [0, 0];
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: (used += processors * 1e6), system: 0 }));
  const onSpent = vi.fn();
  watchProcessorTime(Int32Array.of(WHOLE_PROCESS), 3, onSpent);
  vi.advanceTimersByTime(60_000);
  processors = 8;
  vi.advanceTimersByTime(2000);
  expect(onSpent).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(onSpent).toHaveBeenCalledOnce();
});
