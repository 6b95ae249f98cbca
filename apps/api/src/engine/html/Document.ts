import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { firstIndexWhere } from '../collections.ts';
import type { IntTable } from './IntTable.ts';
import type { Tag } from './tags.ts';

/** The columns of the table of nodes. */
export const NODE = {
  tag: 0,
  parent: 1,
  after: 2,
  start: 3,
  contentStart: 4,
  contentEnd: 5,
  end: 6,
  firstAttribute: 7,
  flags: 8,
  width: 9,
} as const;
/** The columns of the table of attributes. */
export const ATTRIBUTE = { nameStart: 0, nameEnd: 1, valueStart: 2, valueEnd: 3, width: 4 } as const;
export const FLAG = { spaced: 1, onNewLine: 2, literal: 4 } as const;
export const ROOT = 0;
export const NO_NODE = -1;
/** The first two entries of every document's tags. */
export const ROOT_TAG = 0;
export const TEXT_TAG = 1;

export const LOWER_CASE_BIT = 0x20;

export function collapseWhitespace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/**
 * A page as a tree. A node is a number: nodes are numbered in document order from `ROOT`, so the descendants
 * of `node` are those from `node + 1` up to `after(node)`. There are no nodes for comments, for text that is
 * only whitespace, or for text that is never shown, such as a script's.
 */
export class Document {
  readonly source: string;
  readonly isXml: boolean;
  private readonly nodes: IntTable;
  private readonly attributeTable: IntTable;
  private readonly tags: Tag[];

  constructor(source: string, isXml: boolean, nodes: IntTable, attributes: IntTable, tags: Tag[]) {
    this.source = source;
    this.isXml = isXml;
    this.nodes = nodes;
    this.attributeTable = attributes;
    this.tags = tags;
  }

  /** The number of nodes. */
  get size(): number {
    return this.nodes.rows;
  }

  /** The tag's name, in lower case for HTML; `#text` for text and `#root` for the root. */
  name(node: number): string {
    return this.tags[this.nodes.get(node, NODE.tag)].name;
  }

  isText(node: number): boolean {
    return this.nodes.get(node, NODE.tag) === TEXT_TAG;
  }

  isBlock(node: number): boolean {
    return this.tags[this.nodes.get(node, NODE.tag)].isBlock;
  }

  /** Whether the element's content is never shown as text. */
  isHidden(node: number): boolean {
    return this.tags[this.nodes.get(node, NODE.tag)].isHidden;
  }

  /** `NO_NODE` for the root. */
  parent(node: number): number {
    return this.nodes.get(node, NODE.parent);
  }

  /** The first node that follows all of this one's descendants. */
  after(node: number): number {
    return this.nodes.get(node, NODE.after);
  }

  /** Whether `inner` is `outer` or one of its descendants. */
  contains(outer: number, inner: number): boolean {
    return inner >= outer && inner < this.after(outer);
  }

  /** Child elements and texts. */
  children(node: number): number[] {
    const children: number[] = [];
    for (let child = node + 1; child < this.after(node); child = this.after(child)) children.push(child);
    return children;
  }

  /** The elements of that name inside `within`, in document order. */
  elements(name: string, within: number = ROOT): number[] {
    const tag = this.tags.findIndex((known) => known.name === name);
    const found: number[] = [];
    const after = tag < 0 ? within : this.after(within);
    for (let node = within + 1; node < after; node++) {
      if (this.nodes.get(node, NODE.tag) === tag) found.push(node);
    }
    return found;
  }

  /** Where the start tag begins in the source. */
  start(node: number): number {
    return this.nodes.get(node, NODE.start);
  }

  /** Where the start tag ends: at `start` for text, and for an implied `tbody` or `tr`. */
  contentStart(node: number): number {
    return this.nodes.get(node, NODE.contentStart);
  }

  /** Where the end tag begins: at `end` if there is none. */
  contentEnd(node: number): number {
    return this.nodes.get(node, NODE.contentEnd);
  }

  end(node: number): number {
    return this.nodes.get(node, NODE.end);
  }

  /** The last node that starts at or before an offset in the source. */
  nodeAt(offset: number): number {
    return firstIndexWhere(ROOT + 1, this.size, (node) => this.start(node) > offset) - 1;
  }

  /** The content as it is written, which is how a script or a style sheet is read. */
  rawContent(node: number): string {
    return this.source.slice(this.contentStart(node), this.contentEnd(node));
  }

  /** The decoded value of an attribute, whose name is given in lower case. */
  attribute(node: number, name: string): string | undefined {
    const last = this.attributesEnd(node);
    for (let row = this.nodes.get(node, NODE.firstAttribute); row < last; row++) {
      if (this.isNamed(row, name)) return this.attributeValue(row);
    }
    return undefined;
  }

  /** Every attribute as a name in lower case and a decoded value. */
  attributes(node: number): [name: string, value: string][] {
    const found: [string, string][] = [];
    const last = this.attributesEnd(node);
    for (let row = this.nodes.get(node, NODE.firstAttribute); row < last; row++) {
      const name = this.slice(row, ATTRIBUTE.nameStart, ATTRIBUTE.nameEnd);
      found.push([name.toLowerCase(), this.attributeValue(row)]);
    }
    return found;
  }

  /** Whether whitespace or the edge of a block lies between this text node and the one before. */
  isSpaced(textNode: number): boolean {
    return (this.nodes.get(textNode, NODE.flags) & FLAG.spaced) !== 0;
  }

  /** Whether the edge of a block lies between this text node and the one before. */
  isOnNewLine(textNode: number): boolean {
    return (this.nodes.get(textNode, NODE.flags) & FLAG.onNewLine) !== 0;
  }

  /** Whether a text node is CDATA, in which `&` starts no entity. */
  isLiteral(textNode: number): boolean {
    return (this.nodes.get(textNode, NODE.flags) & FLAG.literal) !== 0;
  }

  /** The visible text, with whitespace collapsed. Blocks part words; inline tags do not. */
  text(node: number): string {
    let text = '';
    for (let inner = node; inner < this.after(node); inner++) {
      if (this.isText(inner)) text += (this.isSpaced(inner) ? ' ' : '') + this.decoded(inner);
    }
    return collapseWhitespace(text);
  }

  /** A text node with its entities decoded, and its whitespace as written. */
  decoded(textNode: number): string {
    return this.isLiteral(textNode) ? this.rawContent(textNode) : decodeText(this.rawContent(textNode));
  }

  private attributesEnd(node: number): number {
    return node + 1 < this.size ? this.nodes.get(node + 1, NODE.firstAttribute) : this.attributeTable.rows;
  }

  private isNamed(row: number, name: string): boolean {
    const start = this.attributeTable.get(row, ATTRIBUTE.nameStart);
    if (this.attributeTable.get(row, ATTRIBUTE.nameEnd) - start !== name.length) return false;
    for (let i = 0; i < name.length; i++) {
      if ((this.source.charCodeAt(start + i) | LOWER_CASE_BIT) !== (name.charCodeAt(i) | LOWER_CASE_BIT)) {
        return false;
      }
    }
    return true;
  }

  private attributeValue(row: number): string {
    const raw = this.slice(row, ATTRIBUTE.valueStart, ATTRIBUTE.valueEnd);
    return raw.includes('&') ? decodeHTMLAttribute(raw) : raw;
  }

  private slice(row: number, from: number, to: number): string {
    return this.source.slice(this.attributeTable.get(row, from), this.attributeTable.get(row, to));
  }
}

export function decodeText(raw: string): string {
  return raw.includes('&') ? decodeHTML(raw) : raw;
}
