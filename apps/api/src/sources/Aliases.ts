/** Which addresses lead to which pages, in whatever order a crawl meets the redirects and the pages. */
export class Aliases {
  readonly #targets = new Map<string, string>();
  readonly #pages = new Set<string>();
  /** Aliases by the address that they lead to, until that turns out to be a page. */
  readonly #waiting = new Map<string, string[]>();

  get pageCount(): number {
    return this.#pages.size;
  }

  /** Where `url` ends up, as far as is known. */
  resolve(url: string): string {
    let end = url;
    for (let next = this.#targets.get(end); next; next = this.#targets.get(end)) end = next;
    return end;
  }

  /** Notes a page, and returns the addresses already known to lead to it. */
  addPage(url: string): string[] {
    this.#pages.add(url);
    return this.#takeWaiting(url);
  }

  /** Notes that `url` leads to the resolved `target`. If that is a page already, returns its new aliases. */
  addAlias(url: string, target: string): string[] {
    this.#targets.set(url, target);
    const aliases = [...this.#takeWaiting(target), ...this.#takeWaiting(url), url];
    if (this.#pages.has(target)) return aliases;
    this.#waiting.set(target, aliases);
    return [];
  }

  #takeWaiting(url: string): string[] {
    const aliases = this.#waiting.get(url) ?? [];
    this.#waiting.delete(url);
    return aliases;
  }
}
