/** A growing table of integers in one typed array. */
export class IntTable {
  rows = 0;
  private cells: Int32Array;
  private readonly width: number;

  constructor(width: number, expectedRows: number) {
    this.width = width;
    this.cells = new Int32Array(width * (Math.ceil(expectedRows) + 1));
  }

  /** Adds a row of zeros and returns its number. */
  add(): number {
    if ((this.rows + 1) * this.width > this.cells.length) {
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    return this.rows++;
  }

  get(row: number, column: number): number {
    return this.cells[row * this.width + column];
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.width + column] = value;
  }
}
