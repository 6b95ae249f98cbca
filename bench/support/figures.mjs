export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

/** "p50 3 ms, p95 12 ms" */
export function spread(times) {
  return [50, 95].map((rank) => `p${rank} ${percentile(times, rank / 100).toFixed(0)} ms`).join(', ');
}

export async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The least processor time that work takes in a few rounds, in milliseconds. */
export function cost(work, rounds = 5) {
  const costs = Array.from({ length: rounds }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...costs);
}

/** F1 of two lists of texts, whatever their order. */
export function f1(found, wanted) {
  const left = [...wanted];
  const hits = found.filter((item) => left.includes(item) && left.splice(left.indexOf(item), 1)).length;
  return (2 * hits) / (found.length + wanted.length);
}
