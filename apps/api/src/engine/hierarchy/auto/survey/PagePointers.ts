import { NO_PAGE } from '../../site/AddressBook.ts';

/** For each page, the one page that its template seems to name as its parent, and how surely, from 0 to 1. */
export class PagePointers {
  readonly targets: Int32Array;
  private readonly strengths: Float64Array;

  constructor(pageCount: number) {
    this.targets = new Int32Array(pageCount).fill(NO_PAGE);
    this.strengths = new Float64Array(pageCount);
  }

  /** How far a habit of so many pages is the site's own. Half of the pages are nearly as telling as all. */
  reachOf(pageCount: number): number {
    return Math.sqrt(Math.min(1, pageCount / this.targets.length));
  }

  /** The strongest offer for a page is kept. */
  offer(page: number, target: number, strength: number): void {
    if (strength <= this.strengths[page]) return;
    this.targets[page] = target;
    this.strengths[page] = strength;
  }

  /** By page: the strength of the strongest pointer to it. */
  strongestTo(): Float32Array {
    const strongest = new Float32Array(this.targets.length);
    for (const [page, target] of this.targets.entries())
      if (target !== NO_PAGE) strongest[target] = Math.max(strongest[target], this.strengths[page]);
    return strongest;
  }

  strengthOf(page: number, target: number): number {
    return this.targets[page] === target ? this.strengths[page] : 0;
  }
}
