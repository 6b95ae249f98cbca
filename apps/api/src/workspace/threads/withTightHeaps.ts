import v8 from 'node:v8';

const TIGHT_PERCENT = 30;
const LEFT_TO_V8 = 0;

let holders = 0;

function count(change: 1 | -1): void {
  holders += change;
  v8.setFlagsFromString(`--heap-growing-percent=${holders > 0 ? TIGHT_PERCENT : LEFT_TO_V8}`);
}

/**
 * By default V8 lets a heap grow to four times its live data, which is gigabytes when a large tree is inferred. A lower
 * limit slows every thread of the process, so it is set only during the work, and for as long again while the result is
 * stored.
 */
export async function withTightHeaps<Result>(work: () => Promise<Result>): Promise<Result> {
  const began = performance.now();
  count(1);
  try {
    return await work();
  } finally {
    setTimeout(() => count(-1), performance.now() - began).unref();
  }
}
