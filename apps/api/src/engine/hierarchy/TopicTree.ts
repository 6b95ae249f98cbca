import { AddressBook, NO_PAGE } from './site/AddressBook.ts';
import type { Topic } from './Topic.ts';
import { topicNames } from './topicNames.ts';

export interface TreePage extends Pick<Topic, 'url' | 'parent' | 'title' | 'copyOf' | 'laterPageOf'> {
  /** What people have called its topic. */
  name?: string | null;
  aliases?: string[];
}

/** A path names no more topics than this, or a long chain of pages would fill the memory. */
const MAX_PATH_TOPICS = 50;

/** A finished tree, as inferred or as corrected. Pages are known by their index, and arrays are indexed by page. */
export class TopicTree {
  readonly pages: TreePage[];
  readonly root: number;
  readonly names: string[];
  /** `NO_PAGE` for the root. */
  readonly parents: Int32Array;
  readonly depths: Int32Array;
  /** The pages in the order of an outline, so that each subtree is one run. */
  readonly outline: number[] = [];
  /** Where each page is in the outline, and how many pages its subtree has. */
  readonly places: Int32Array;
  readonly sizes: Int32Array;
  readonly #book: AddressBook;
  readonly #paths: string[][] = [];

  /** The first page with no parent is the root. A page whose parent is missing goes under it. */
  constructor(pages: TreePage[]) {
    this.pages = pages;
    this.#book = new AddressBook(pages);
    const root = (this.root = pages.findIndex(({ parent }) => parent === null));
    this.names = topicNames(pages, root);
    this.parents = Int32Array.from(pages, ({ parent }, page) => {
      const found = this.find(parent);
      return page === root ? NO_PAGE : found === NO_PAGE || found === page ? root : found;
    });
    this.depths = new Int32Array(pages.length);
    this.places = new Int32Array(pages.length);
    this.#walk();
    this.sizes = this.totalsOf(() => 1);
  }

  /** The page at an address, however that is spelt, or `NO_PAGE`. */
  find(url: string | null): number {
    return this.#book.find(url);
  }

  /** The page that a page is a copy of, or itself. */
  originalOf(page: number): number {
    const original = this.find(this.pages[page].copyOf);
    return original === NO_PAGE ? page : original;
  }

  /** The same, but for a later page of a list it is the first. */
  standInFor(page: number): number {
    const original = this.originalOf(page);
    const first = this.find(this.pages[original].laterPageOf);
    return first === NO_PAGE ? original : first;
  }

  /** The names of the topics that a page lies in, below the root. A page with children is a topic itself. */
  pathOf(page: number): string[] {
    return this.#paths[page];
  }

  /** A page and all that lie under it, in the order of an outline. */
  subtreeOf(page: number): number[] {
    return this.outline.slice(this.places[page], this.places[page] + this.sizes[page]);
  }

  /** By page: the sum of some amount over its subtree. */
  totalsOf(amountOf: (page: number) => number): Int32Array {
    const totals = new Int32Array(this.pages.length);
    for (const page of this.outline.toReversed()) {
      totals[page] += amountOf(page);
      if (page !== this.root) totals[this.parents[page]] += totals[page];
    }
    return totals;
  }

  #walk(): void {
    const { root, parents, depths } = this;
    const children: (number[] | undefined)[] = this.pages.map(() => undefined);
    for (let page = parents.length - 1; page >= 0; page--)
      if (page !== root) (children[parents[page]] ??= []).push(page);
    this.#paths.length = parents.length;
    this.#paths[root] = [];
    const stack = [root];
    for (let page = stack.pop(); page !== undefined; page = stack.pop()) {
      this.places[page] = this.outline.push(page) - 1;
      const path = this.#paths[page];
      for (const child of children[page] ?? []) {
        depths[child] = depths[page] + 1;
        const isTopic = children[child] !== undefined && path.length < MAX_PATH_TOPICS;
        this.#paths[child] = isTopic ? [...path, this.names[child]] : path;
        stack.push(child);
      }
    }
  }
}
