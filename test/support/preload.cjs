// What the tests load into each Node process that they start. The benchmarks do not.

const { isMainThread } = process.getBuiltinModule('node:worker_threads');

if (isMainThread) {
  // These processes end before optimised code repays the making of it, which is a quarter of all their work.
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--max-optimized-bytecode-size=0');
  setFlagsFromString('--wasm-tiering-budget=200000000');
}

// A server ends with the process that started it, however that ends.
if (isMainThread && process.ppid === Number(process.env.SERVER_STARTED_BY)) {
  process.stdin
    .on('close', () => process.kill(-process.pid, 'SIGKILL'))
    .resume()
    .unref();
}
