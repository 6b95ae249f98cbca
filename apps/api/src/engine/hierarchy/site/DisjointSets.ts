/** Union-find over the numbers below `size`. */
export class DisjointSets {
  private readonly leaders: Int32Array;

  constructor(size: number) {
    this.leaders = new Int32Array(size).map((_, member) => member);
  }

  /** The member that leads this one's set. */
  find(member: number): number {
    const { leaders } = this;
    let at = member;
    while (leaders[at] !== at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }

  /** The leader of `kept` leads both. */
  join(kept: number, joining: number): void {
    this.leaders[this.find(joining)] = this.find(kept);
  }
}
