import { ROOT, type Document } from '../../html/index.ts';
import { proseOf, type Line } from '../linesOf.ts';
import { titleLineOf } from './titleLineOf.ts';

/** The lines from `from` up to `to`. */
export interface Span {
  from: number;
  to: number;
}

/** An element, and the lines that start in it. */
export interface Box extends Span {
  node: number;
}

/** The sum of some amount over the lines of a span. */
export type Total = (span: Span) => number;

/** What labels and links weigh, beside prose. */
export const LIGHT = 0.2;
/** The weight of the text after the title that counts as the page's opening: two or three paragraphs. */
export const OPENING = 800;

export const weightOf = (line: Line): number => LIGHT * line.length + (1 - LIGHT) * proseOf(line);
export const countOf = ({ from, to }: Span): number => to - from;
export const overlap = (a: Span, b: Span): Span => ({
  from: Math.max(a.from, b.from),
  to: Math.min(a.to, b.to),
});

/** A page's lines, and how they lie in its elements. */
export class Outline {
  readonly document: Document;
  readonly lines: readonly Line[];
  readonly page: Span;
  /** The index of the title's line, or -1. */
  readonly title: number;
  /** For each node, the number of lines that start before it. */
  private readonly linesBefore: Int32Array;

  constructor(document: Document, lines: readonly Line[]) {
    this.document = document;
    this.lines = lines;
    this.page = { from: 0, to: lines.length };
    this.title = titleLineOf(document, lines);
    this.linesBefore = new Int32Array(document.size + 1);
    for (let node = ROOT, count = 0; node <= document.size; node++) {
      this.linesBefore[node] = count;
      if (count < lines.length && lines[count].first === node) count++;
    }
  }

  boxOf(node: number): Box {
    return { node, from: this.linesBefore[node], to: this.linesBefore[this.document.after(node)] };
  }

  linesIn(node: number): number {
    return this.linesBefore[this.document.after(node)] - this.linesBefore[node];
  }

  holdsTitle({ from, to }: Span): boolean {
    return from <= this.title && this.title < to;
  }

  totalOf(amountOf: (line: Line, at: number) => number): Total {
    const sums = new Float64Array(this.lines.length + 1);
    for (let at = 0; at < this.lines.length; at++) sums[at + 1] = sums[at] + amountOf(this.lines[at], at);
    return ({ from, to }) => (to > from ? sums[to] - sums[from] : 0);
  }

  /** The lines after the title, as far as it takes to reach an amount. */
  afterTitle(total: Total, amount: number): Span {
    const span = { from: this.title + 1, to: this.title + 1 };
    while (span.to < this.lines.length && total(span) < amount) span.to++;
    return span;
  }
}
