import type { Option } from './Option.ts';

/** A smaller chance moves no other page. */
const MIN_BELIEF = 0.001;

/** The chances of each page's parents after a round, in flat arrays, since they are read for every link. */
export class Beliefs {
  private readonly starts: Int32Array;
  private readonly parents: Int32Array;
  private readonly chances: Float32Array;

  /** `known` holds the parents that are declared or pinned. */
  constructor(options: Option[][], known: Map<number, number>) {
    const capacity = options.reduce((sum, ofPage) => sum + ofPage.length, known.size);
    this.starts = new Int32Array(options.length + 1);
    this.parents = new Int32Array(capacity);
    this.chances = new Float32Array(capacity);
    let count = 0;
    for (const [page, ofPage] of options.entries()) {
      const given = known.get(page);
      for (const { parent, chance } of given === undefined ? ofPage : [{ parent: given, chance: 1 }]) {
        if (chance < MIN_BELIEF) continue;
        this.parents[count] = parent;
        this.chances[count++] = chance;
      }
      this.starts[page + 1] = count;
    }
  }

  of(page: number, parent: number): number {
    let belief = 0;
    for (let at = this.starts[page]; at < this.starts[page + 1]; at++) {
      if (this.parents[at] === parent) belief += this.chances[at];
    }
    return belief;
  }
}
