// What the tests load into each Node process that they start. The benchmarks do not.

const { isMainThread } = process.getBuiltinModule('node:worker_threads');

if (isMainThread) {
  // These processes end before optimised code repays the making of it, which is a quarter of all their work.
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--max-optimized-bytecode-size=0');
  setFlagsFromString('--liftoff-only');
  // With every core busy, collecting garbage on several threads and compiling again what was flushed only add work.
  setFlagsFromString('--no-parallel-scavenge');
  setFlagsFromString('--no-flush-bytecode');
  setFlagsFromString('--semi-space-growth-factor=16');
}

// Checking a password takes a fifth of a second by design, and the same few people sign in again and again.
if (isMainThread && process.env.SERVER_STARTED_BY) {
  const crypto = process.getBuiltinModule('node:crypto');
  const scrypt = process.getBuiltinModule('node:util').promisify(crypto.scrypt);
  const keys = new Map();
  crypto.scrypt = (...args) => {
    const done = args.pop();
    const asked = JSON.stringify(args);
    if (!keys.has(asked)) keys.set(asked, scrypt(...args));
    keys.get(asked).then((key) => done(null, key), done);
  };
}

// A server ends with the process that started it, however that ends.
if (isMainThread && process.ppid === Number(process.env.SERVER_STARTED_BY)) {
  process.stdin
    .on('close', () => process.kill(-process.pid, 'SIGKILL'))
    .resume()
    .unref();
}
