/** The first two entries of every document's tags. */
export const ROOT_TAG = 0;
export const TEXT_TAG = 1;

const COLUMNS = ['tag', 'parent', 'after', 'start', 'contentStart', 'contentEnd', 'end', 'flags'] as const;
const NO_ROWS = new Int32Array(0);

/** A page's nodes, with a typed array for each column. `Document` says what the columns mean. */
export class NodeTable {
  size = 0;
  tag: Int32Array = NO_ROWS;
  parent: Int32Array = NO_ROWS;
  after: Int32Array = NO_ROWS;
  start: Int32Array = NO_ROWS;
  contentStart: Int32Array = NO_ROWS;
  contentEnd: Int32Array = NO_ROWS;
  end: Int32Array = NO_ROWS;
  flags: Int32Array = NO_ROWS;

  constructor(expectedSize: number) {
    this.makeRoom(Math.ceil(expectedSize) + 1);
  }

  /** Adds a node that has yet to be finished, and returns its number. */
  add(tag: number, parent: number, start: number): number {
    if (this.size === this.tag.length) this.makeRoom(2 * this.size);
    const node = this.size++;
    this.tag[node] = tag;
    this.parent[node] = parent;
    this.start[node] = start;
    this.contentStart[node] = start;
    return node;
  }

  /** Ends a node, which then holds all that were added after it. */
  finish(node: number, contentEnd: number, end: number): void {
    this.contentEnd[node] = contentEnd;
    this.end[node] = end;
    this.after[node] = this.size;
  }

  private makeRoom(rows: number): void {
    const cells = new Int32Array(rows * COLUMNS.length);
    COLUMNS.forEach((column, index) => {
      const larger = cells.subarray(index * rows, (index + 1) * rows);
      larger.set(this[column]);
      this[column] = larger;
    });
  }
}
