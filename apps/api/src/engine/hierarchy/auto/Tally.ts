/** Sums by key. */
export class Tally extends Map<number, number> {
  add(key: number, amount = 1): void {
    this.set(key, this.of(key) + amount);
  }

  of(key: number): number {
    return this.get(key) ?? 0;
  }
}
