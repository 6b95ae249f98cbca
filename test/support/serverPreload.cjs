// What the tests load into each server that they start, and into its embedded database's process.

const { isMainThread } = process.getBuiltinModule('node:worker_threads');

if (isMainThread) {
  // A test's server ends before optimised code repays the making of it, which is a quarter of all its work.
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--max-optimized-bytecode-size=0');
  setFlagsFromString('--wasm-tiering-budget=200000000');
}

// The server ends with the process that started it, however that ends.
if (isMainThread && process.ppid === Number(process.env.TEST_PROCESS)) {
  process.stdin
    .on('close', () => process.kill(-process.pid, 'SIGKILL'))
    .resume()
    .unref();
}
