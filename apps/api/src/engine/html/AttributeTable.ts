import { decodeHTMLAttribute } from 'entities/decode';
import type { Span } from '../Page.ts';
import { remembering } from '../remembering.ts';
import { DOUBLE_QUOTE, endsName, EQUALS, isTagSpace, SINGLE_QUOTE, spells } from './characters.ts';
import type { NodeTable } from './NodeTable.ts';

/** A row has four offsets in the source: where the name starts and ends, and where the value does. */
const WIDTH = 4;
/** It follows a node's last row, and is the row of an attribute that is not there. */
export const NO_ROW = -1;

/** The classes in a `class` attribute, each with a dot before it. The same text gives the same array. */
export const classesIn = remembering(
  (attribute: string): readonly string[] => attribute.match(/\S+/g)?.map((name) => `.${name}`) ?? [],
);

const NO_CLASSES: readonly string[] = [];

/** The attributes of a page's elements. Most are never asked for, so a start tag is read when one of its own first is. */
export class AttributeTable {
  private readonly source: string;
  private readonly nodes: NodeTable;
  /** For each node that has been read, where its rows begin among the cells. */
  private readonly firstRows: Int32Array;
  private readonly cells: number[] = [NO_ROW];
  private readonly classLists: (readonly string[] | undefined)[];

  constructor(source: string, nodes: NodeTable) {
    this.source = source;
    this.nodes = nodes;
    this.firstRows = new Int32Array(nodes.size);
    this.classLists = new Array(nodes.size);
  }

  first(node: number): number {
    if (!(this.nodes.contentStart[node] > this.nodes.start[node])) return NO_ROW;
    return this.rowAt((this.firstRows[node] ||= this.read(node)));
  }

  next(row: number): number {
    return this.rowAt(row + WIDTH);
  }

  /** The node's first row with a name, which is given in lower case. */
  find(node: number, name: string): number {
    let row = this.first(node);
    while (row !== NO_ROW && !this.isNamed(row, name)) row = this.next(row);
    return row;
  }

  classes(node: number): readonly string[] {
    const known = this.classLists[node];
    if (known) return known;
    const row = this.find(node, 'class');
    return (this.classLists[node] = row === NO_ROW ? NO_CLASSES : classesIn(this.value(row)));
  }

  nameLength(row: number): number {
    return this.cells[row + 1] - this.cells[row];
  }

  isNamed(row: number, name: string): boolean {
    return spells(this.source, this.cells[row], this.cells[row + 1], name);
  }

  name(row: number): string {
    return this.source.slice(this.cells[row], this.cells[row + 1]).toLowerCase();
  }

  value(row: number): string {
    const raw = this.source.slice(this.cells[row + 2], this.cells[row + 3]);
    return raw.includes('&') ? decodeHTMLAttribute(raw) : raw;
  }

  valueSpan(row: number): Span {
    return { start: this.cells[row + 2], end: this.cells[row + 3] };
  }

  private rowAt(cell: number): number {
    return this.cells[cell] === NO_ROW ? NO_ROW : cell;
  }

  /** Splits a start tag as the HTML standard does. The tokenizer has found where it ends. */
  private read(node: number): number {
    const { source, cells } = this;
    const first = cells.length;
    const last = this.nodes.contentStart[node] - '>'.length;
    let at = this.nodes.start[node] + '<'.length;
    while (!endsName(source.charCodeAt(at))) at++;
    while (at < last) {
      const name = at++;
      if (endsName(source.charCodeAt(name))) continue;
      for (let code = source.charCodeAt(at); code !== EQUALS && !endsName(code);)
        code = source.charCodeAt(++at);
      const nameEnd = at;
      at = afterSpaces(source, at);
      if (source.charCodeAt(at) !== EQUALS) {
        cells.push(name, nameEnd, nameEnd, nameEnd);
        continue;
      }
      const value = afterSpaces(source, at + 1);
      const quote = source.charCodeAt(value);
      if (quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE) {
        at = source.indexOf(source[value], value + 1) + 1;
        cells.push(name, nameEnd, value + 1, at - 1);
      } else {
        for (at = value; at < last && !isTagSpace(source.charCodeAt(at));) at++;
        cells.push(name, nameEnd, value, at);
      }
    }
    cells.push(NO_ROW);
    return first;
  }
}

function afterSpaces(source: string, from: number): number {
  let at = from;
  while (isTagSpace(source.charCodeAt(at))) at++;
  return at;
}
