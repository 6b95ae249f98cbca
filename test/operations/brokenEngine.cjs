// Preloaded into a node, it stands in for a bug in the engine: a thread misbehaves when it handles one of these words.

const STARVED_MS = 2500;
let hasStarved = false;

const FAULTS = {
  H0P3N0: () => {
    for (;;);
  },
  H0P4N0: () => process.exit(1),
  H0P5N0: () => null.property,
  // This page can be crawled and stored. Only a rule cannot read it.
  UNREADABLE: () => new Error().stack.includes('PageIndex') && null.property,
  // No fault of the page: as on a busy machine, the thread gets no processor for a while.
  H1P1N0: () => {
    if (!hasStarved) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STARVED_MS);
    hasStarved = true;
  },
};

if (!process.getBuiltinModule('node:worker_threads').isMainThread) {
  // With its usual low priority, a thread that hangs would take minutes to use up its time beside other tests.
  process.getBuiltinModule('node:os').setPriority = () => {};
  const watched = (text) => {
    for (const [word, fault] of Object.entries(FAULTS)) if (text?.toUpperCase().includes(word)) fault();
    return text;
  };
  const [{ stringify }, { trim }] = [JSON, String.prototype];
  JSON.stringify = (...args) => watched(stringify(...args));
  String.prototype.trim = function () {
    return watched(trim.call(this));
  };
}
