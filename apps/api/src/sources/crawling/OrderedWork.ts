/** A batch is given once it is full or this old, so that pages show soon. */
const BATCH_MS = 200;
/** The longest that a result waits for slower items before it. */
const MAX_WAIT_FOR_ORDER_MS = 3000;

interface Work<Item, Result> {
  atOnce: number;
  on(item: Item): Promise<Result>;
  /** Whether later results may go ahead of this item, if it is slow. */
  mayOvertake(item: Item): boolean;
}

interface Slot<Item, Result> {
  item: Item;
  done?: { result: Result; at: number };
}

/**
 * Works on items a few at a time, and gives their results in batches. They keep the items' order, so that a site
 * gives its pages in the same order each time, except those that it is slow to send.
 */
export class OrderedWork<Item, Result> {
  readonly #work: Work<Item, Result>;
  readonly #unstarted: Slot<Item, Result>[] = [];
  #slots: Slot<Item, Result>[] = [];
  #underWay = 0;
  #failure: { error: unknown } | undefined;
  #onChange = (): void => {};

  constructor(work: Work<Item, Result>) {
    this.#work = work;
  }

  get size(): number {
    return this.#slots.length;
  }

  add(items: Item[]): void {
    const slots = items.map((item) => ({ item }));
    this.#slots.push(...slots);
    this.#unstarted.push(...slots);
    this.#startMore();
  }

  /** At least one result, and at most `most`. It throws what the work has thrown. */
  async take(most: number): Promise<Result[]> {
    const due = performance.now() + BATCH_MS;
    const timer = setInterval(() => this.#onChange(), BATCH_MS);
    try {
      for (;;) {
        if (this.#failure) throw this.#failure.error;
        const ready = this.#ready().slice(0, most);
        if (ready.length === Math.min(most, this.size) || (ready.length > 0 && performance.now() >= due)) {
          this.#slots = this.#slots.filter((slot) => !ready.includes(slot));
          return ready.flatMap(({ done }) => (done ? [done.result] : []));
        }
        await new Promise<void>((resolve) => (this.#onChange = resolve));
      }
    } finally {
      clearInterval(timer);
    }
  }

  #ready(): Slot<Item, Result>[] {
    const longAgo = performance.now() - MAX_WAIT_FOR_ORDER_MS;
    const lastOverdue = this.#slots.findLastIndex(({ done }) => done && done.at < longAgo);
    // Once one result has waited too long, none waits for the items that held it up.
    const end = this.#slots.findIndex(
      ({ item, done }, index) => !done && (index > lastOverdue || !this.#work.mayOvertake(item)),
    );
    return (end < 0 ? this.#slots : this.#slots.slice(0, end)).filter(({ done }) => done);
  }

  #startMore(): void {
    while (this.#underWay < this.#work.atOnce && !this.#failure) {
      const slot = this.#unstarted.shift();
      if (!slot) return;
      this.#underWay++;
      void this.#work
        .on(slot.item)
        .then(
          (result) => (slot.done = { result, at: performance.now() }),
          (error: unknown) => (this.#failure ??= { error }),
        )
        .then(() => {
          this.#underWay--;
          this.#startMore();
          this.#onChange();
        });
    }
  }
}
