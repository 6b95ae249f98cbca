import { cached } from '../../engine/collections.ts';
import { shortTitle } from '../../engine/hierarchy/shortTitle.ts';
import { InputError } from '../../engine/InputError.ts';
import { topicText } from '../../engine/rows/topicPath.ts';
import type { Branch, Row, TopicSummary } from '../../mcp/Sites.ts';
import type { Harvest } from '../library/harvest.ts';

/** A harvested site's tree, without the copies of pages. A topic's id is its index among the pages. */
export class LocalTree {
  readonly #topics: Harvest['tree'];
  readonly #parents: (number | undefined)[];
  readonly #children = new Map<number, number[]>();
  readonly #sizes: number[];
  readonly #root: number;

  constructor(topics: Harvest['tree']) {
    const indexes = new Map(topics.map(({ url }, index) => [url, index]));
    this.#topics = topics;
    this.#parents = topics.map(({ parent }) => indexes.get(parent ?? ''));
    this.#root = topics.findIndex(({ parent }) => parent === null);
    this.#sizes = topics.map(() => 1);
    for (const [index, parent] of this.#parents.entries())
      if (parent !== undefined && !topics[index].copyOf) cached(this.#children, parent, () => []).push(index);

    const topDown = [this.#root];
    for (const index of topDown) for (const child of this.#children.get(index) ?? []) topDown.push(child);
    for (const index of topDown.reverse()) {
      const parent = this.#parents[index];
      if (parent !== undefined) this.#sizes[parent] += this.#sizes[index];
    }
  }

  branch(id: string | undefined, after: number, limit: number): Branch {
    const index = id === undefined ? this.#root : this.#indexOf(id);
    const children = this.#children.get(index) ?? [];
    return {
      topic: { ...this.#summaryOf(index), parent: this.#parents[index]?.toString() ?? null },
      children: children
        .slice(after, after + limit)
        .map((child, place) => ({ ...this.#summaryOf(child), position: after + place + 1 })),
      hasMore: after + limit < children.length,
    };
  }

  /** The rows whose `_topic` is this one, or lies under it. */
  rowsUnder(id: string, rows: Row[]): Row[] {
    const path = topicText(this.#topics[this.#indexOf(id)].path);
    return path === null ? rows : rows.filter(({ _topic }) => `${_topic} > `.startsWith(`${path} > `));
  }

  #indexOf(id: string): number {
    if (/^\d+$/.test(id) && Number(id) < this.#topics.length) return Number(id);
    throw new InputError('There is no such topic. Give an id from get_tree.');
  }

  #summaryOf(index: number): TopicSummary {
    const { url, title } = this.#topics[index];
    return {
      id: String(index),
      title: shortTitle(title, this.#topics[this.#root].title),
      url,
      children: this.#children.get(index)?.length ?? 0,
      pages: this.#sizes[index],
    };
  }
}
