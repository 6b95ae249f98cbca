export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): V[][] {
  const groups = new Map<K, V[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return [...groups.values()];
}

/** The items with different keys, each where its key first occurs. */
export function distinct<T>(items: Iterable<T>, keyOf: (item: T) => string | number): T[] {
  return groupBy(items, keyOf).map(([first]) => first);
}

/** What the cache holds for the key, worked out the first time it is asked for. */
export function cached<K, V>(
  cache: Pick<Map<K, V>, 'get'> & { set: (key: K, value: V) => unknown },
  key: K,
  workOut: () => V,
): V {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = workOut()));
  return value;
}

/** The items in order, `size` at a time. Only the last batch can be smaller. */
export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, batch) =>
    items.slice(batch * size, (batch + 1) * size),
  );
}

/** Binary search: the first index from `start` at which a test holds that then holds up to `end`, or else `end`. */
export function firstIndexWhere(start: number, end: number, holds: (index: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
