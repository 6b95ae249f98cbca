// Preloaded into a server, it stands in for a page that takes long: mining waits while the file HOLD_MINING exists.

const fs = process.getBuiltinModule('node:fs');
const { isMainThread, MessagePort } = process.getBuiltinModule('node:worker_threads');

if (!isMainThread) {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...args) {
    postMessage.apply(this, args);
    while (args[0]?.stage === 'Finding rows' && fs.existsSync(process.env.HOLD_MINING))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  };
}
