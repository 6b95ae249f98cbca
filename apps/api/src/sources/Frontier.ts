export interface Visit {
  url: string;
  /** How many redirects in a row led here. */
  redirects: number;
}

/** The addresses that a crawl has still to visit, oldest first. Each is taken in only once. */
export class Frontier {
  readonly #seen = new Set<string>();
  readonly #visits: Visit[] = [];
  #taken = 0;

  get size(): number {
    return this.#visits.length - this.#taken;
  }

  add(url: string, redirects = 0): void {
    if (this.#seen.has(url)) return;
    this.#seen.add(url);
    this.#visits.push({ url, redirects });
  }

  take(): Visit | undefined {
    return this.size > 0 ? this.#visits[this.#taken++] : undefined;
  }
}
