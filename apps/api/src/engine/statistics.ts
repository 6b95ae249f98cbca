export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** 0 for no numbers. */
export function mean(numbers: readonly number[]): number {
  return numbers.length === 0 ? 0 : sum(numbers) / numbers.length;
}

/** The share of the items that pass the test, or 0 if there are none. */
export function share<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function countEach<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The first item with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const own = score(item);
    if (own > highest) [winner, highest] = [item, own];
  }
  return winner;
}

/** The `count` items with the highest scores, best first. Equal ones keep their order. */
export function top<T>(items: readonly T[], count: number, score: (item: T) => number): T[] {
  const scored = items.map((item) => ({ item, score: score(item) }));
  scored.sort((a, b) => b.score - a.score);
  return scored.slice(0, count).map(({ item }) => item);
}

/** The commonest item, if at least the share `least` of the items are equal to it. */
export function commonest<T>(items: readonly T[], least = 0): T | undefined {
  const [item, count = 0] = best(countEach(items), ([, times]) => times) ?? [];
  return count >= least * items.length ? item : undefined;
}

/** At most `count` items, at even steps from the first to the last. */
export function spread<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, i) => items[Math.round((i * (items.length - 1)) / (count - 1))]);
}
