import { decodeHTML } from 'entities/decode';
import { firstIndexWhere } from '../collections.ts';
import type { Span } from '../Page.ts';
import { NO_ROW, type AttributeTable } from './AttributeTable.ts';
import { TEXT_TAG, type NodeTable } from './NodeTable.ts';
import type { Tag } from './tags.ts';

/** How a node is read. The last four are for a raised figure: the rest of a number, its cents, or a mark beside it. */
export const FLAG = {
  spaced: 1,
  onNewLine: 2,
  literal: 4,
  /** Styles have had their say in the others. */
  settled: 8,
  continues: 16,
  afterPoint: 32,
  afterComma: 64,
  superscript: 128,
} as const;
/** How a node looks. What is `folded` is off the screen until a visitor opens it. What is `spoken` is also `hidden`. */
export const LOOK = { hidden: 1, spoken: 2, folded: 4, struck: 8 } as const;
export const ROOT = 0;
export const NO_NODE = -1;

const RESPELLED = FLAG.afterPoint | FLAG.afterComma | FLAG.superscript;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Which of a page's text is read: what a visitor can see, that without what is struck out, or hidden text too. */
export const SIGHTS = ['shown', 'unstruck', 'all'] as const;
export type Sight = (typeof SIGHTS)[number];

const OMITTED: Record<Sight, number> = { all: 0, shown: LOOK.hidden, unstruck: LOOK.hidden | LOOK.struck };

/** A page's markup as tables. */
export interface Tables {
  source: string;
  isXml: boolean;
  nodes: NodeTable;
  attributes: AttributeTable;
  tags: Tag[];
}

/** What styles make of the markup. A rule asks about few of a page's nodes, so each is worked out when it is asked for. */
export interface Appearance {
  /** A node's `LOOK`. */
  lookOf(node: number): number;
  /** A text's `FLAG`, when the nodes with one of the `omitted` looks are left out. */
  flagsOf(text: number, omitted: number): number;
  isRaised(node: number): boolean;
}

/** Names of attributes by their length, which rules most others out with no string made. */
export type AttributeNames = (string[] | undefined)[];

export function attributeNames(names: readonly string[]): AttributeNames {
  const byLength: AttributeNames = [];
  for (const name of new Set(names)) (byLength[name.length] ??= []).push(name);
  return byLength;
}

export function collapseWhitespace(text: string): string {
  return text.replace(/[^\S ]\s*| \s+/g, ' ').trim();
}

/**
 * A page as a tree. A node is a number: nodes are numbered in document order from `ROOT`, so the descendants
 * of `node` are those from `node + 1` up to `after(node)`. There are no nodes for comments, for text that is
 * only whitespace, or for the content of a script and the like. Hidden nodes keep their numbers, but hold no text.
 */
export class Document {
  readonly source: string;
  readonly isXml: boolean;
  private readonly nodes: NodeTable;
  private readonly attributeTable: AttributeTable;
  private readonly tags: Tag[];
  private readonly tables: Tables;
  private readonly appearance: Appearance | undefined;
  /** The looks that this sight leaves out. */
  private readonly omitted: number;
  private readonly sights: Map<Sight, Document>;
  private flags: Uint8Array | undefined = undefined;

  /** With no appearance, it is the bare markup. */
  constructor(
    tables: Tables,
    appearance?: Appearance,
    sight: Sight = 'all',
    sights = new Map<Sight, Document>(),
  ) {
    this.source = tables.source;
    this.isXml = tables.isXml;
    this.nodes = tables.nodes;
    this.attributeTable = tables.attributes;
    this.tags = tables.tags;
    this.tables = tables;
    this.appearance = appearance;
    this.omitted = OMITTED[sight];
    this.sights = sights.set(sight, this);
  }

  /** Bare markup as it is shown. */
  styled(appearance: Appearance): Document {
    return new Document(this.tables, appearance, 'shown');
  }

  /** The same nodes, with other text left out. */
  inSight(sight: Sight): Document {
    const { tables, appearance, sights } = this;
    return appearance ? (sights.get(sight) ?? new Document(tables, appearance, sight, sights)) : this;
  }

  /** The number of nodes. */
  get size(): number {
    return this.nodes.size;
  }

  /** The tag's name, in lower case for HTML; `#text` for text and `#root` for the root. */
  name(node: number): string {
    return this.tags[this.nodes.tag[node]].name;
  }

  /** Whether the node is text that is in sight. */
  isText(node: number): boolean {
    return this.nodes.tag[node] === TEXT_TAG && this.isShown(node);
  }

  /** Whether the node is in sight. What a visitor can unfold is. */
  isShown(node: number): boolean {
    return this.omitted === 0 || ((this.appearance?.lookOf(node) ?? 0) & this.omitted) === 0;
  }

  /** Whether the node has a `LOOK`, in whichever sight. */
  looks(node: number, look: keyof typeof LOOK): boolean {
    return this.appearance !== undefined && (this.appearance.lookOf(node) & LOOK[look]) !== 0;
  }

  isStruck(node: number): boolean {
    return this.looks(node, 'struck');
  }

  isRaised(node: number): boolean {
    return this.appearance?.isRaised(node) ?? false;
  }

  isBlock(node: number): boolean {
    return this.tags[this.nodes.tag[node]].isBlock;
  }

  /** Whether the element's content is never text, as a script's or a drawing's is not. */
  isOpaque(node: number): boolean {
    return this.tags[this.nodes.tag[node]].isOpaque;
  }

  /** `NO_NODE` for the root. */
  parent(node: number): number {
    return this.nodes.parent[node];
  }

  /** The first node that follows all of this one's descendants. */
  after(node: number): number {
    return this.nodes.after[node];
  }

  /** Whether `inner` is `outer` or one of its descendants. */
  contains(outer: number, inner: number): boolean {
    return inner >= outer && inner < this.after(outer);
  }

  previousSibling(node: number): number {
    const parent = this.parent(node);
    let before = node - 1;
    while (before > parent && this.parent(before) !== parent) before = this.parent(before);
    return before > parent ? before : NO_NODE;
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
      if (this.nodes.tag[node] === tag) found.push(node);
    }
    return found;
  }

  /** Every text of the page, whether or not it is in sight. */
  texts(): number[] {
    return this.elements('#text');
  }

  /** Where the start tag begins in the source. */
  start(node: number): number {
    return this.nodes.start[node];
  }

  /** Where the start tag ends: at `start` for text, and for an implied `tbody` or `tr`. */
  contentStart(node: number): number {
    return this.nodes.contentStart[node];
  }

  /** Where the end tag begins: at `end` if there is none. */
  contentEnd(node: number): number {
    return this.nodes.contentEnd[node];
  }

  end(node: number): number {
    return this.nodes.end[node];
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
    const row = this.attributeTable.find(node, name);
    return row === NO_ROW ? undefined : this.attributeTable.value(row);
  }

  /** An element's classes, as `classesIn` gives them. */
  classes(node: number): readonly string[] {
    return this.attributeTable.classes(node);
  }

  /** Every attribute as a name in lower case and a decoded value. */
  attributes(node: number): [name: string, value: string][] {
    const table = this.attributeTable;
    const found: [string, string][] = [];
    for (let row = table.first(node); row !== NO_ROW; row = table.next(row))
      found.push([table.name(row), table.value(row)]);
    return found;
  }

  /** Where the value of an attribute is written in the source. */
  attributeSpan(node: number, name: string): Span | undefined {
    const row = this.attributeTable.find(node, name);
    return row === NO_ROW ? undefined : this.attributeTable.valueSpan(row);
  }

  /** Visits every attribute in the page that has one of these names, in document order. */
  eachAttribute(names: readonly string[], visit: (node: number, name: string, value: string) => void): void {
    const table = this.attributeTable;
    const wanted = attributeNames(names);
    for (let node = ROOT + 1; node < this.size; node++) {
      for (let row = table.first(node); row !== NO_ROW; row = table.next(row)) {
        const name = this.nameAmong(row, wanted);
        if (name !== undefined) visit(node, name, table.value(row));
      }
    }
  }

  /** Those of some names that the node's attributes have. */
  namesAmong(node: number, names: AttributeNames): string[] {
    const table = this.attributeTable;
    const found: string[] = [];
    for (let row = table.first(node); row !== NO_ROW; row = table.next(row)) {
      const name = this.nameAmong(row, names);
      if (name !== undefined) found.push(name);
    }
    return found;
  }

  /** The nodes whose start tag or text holds a word. Searching the source is far quicker than the tree. */
  nodesMentioning(word: string): number[] {
    const nodes: number[] = [];
    for (let at = word ? this.source.indexOf(word) : -1; at >= 0;) {
      const node = this.nodeAt(at);
      if (at < (this.nodes.tag[node] === TEXT_TAG ? this.end(node) : this.contentStart(node)))
        nodes.push(node);
      at = node + 1 < this.size ? this.source.indexOf(word, this.start(node + 1)) : -1;
    }
    return nodes;
  }

  /** A text's `FLAG`. */
  flagsOf(textNode: number): number {
    const { appearance } = this;
    if (!appearance) return this.nodes.flags[textNode];
    const flags = (this.flags ??= new Uint8Array(this.size));
    return (flags[textNode] ||= appearance.flagsOf(textNode, this.omitted) | FLAG.settled);
  }

  /** Whether whitespace, a margin or the edge of a block lies between this text node and the one before. */
  isSpaced(textNode: number): boolean {
    return (this.flagsOf(textNode) & FLAG.spaced) !== 0;
  }

  /** Whether the edge of a block lies between this text node and the one before. */
  isOnNewLine(textNode: number): boolean {
    return (this.flagsOf(textNode) & FLAG.onNewLine) !== 0;
  }

  /** Whether a text node is CDATA, in which `&` starts no entity. */
  isLiteral(textNode: number): boolean {
    return (this.flagsOf(textNode) & FLAG.literal) !== 0;
  }

  /** The text that is in sight, with whitespace collapsed. */
  text(node: number): string {
    let text = '';
    for (let inner = node; inner < this.after(node); inner++) {
      if (this.isText(inner)) text += (this.isSpaced(inner) ? ' ' : '') + this.decoded(inner);
    }
    return collapseWhitespace(text);
  }

  /** A text node with its entities decoded, and its whitespace as written. Raised digits become cents or superscripts. */
  decoded(textNode: number): string {
    const flags = this.flagsOf(textNode);
    const text = flags & FLAG.literal ? this.rawContent(textNode) : decodeText(this.rawContent(textNode));
    if ((flags & RESPELLED) === 0) return text;
    if (flags & FLAG.superscript) return text.replace(/[-−\d]/g, (sign) => SUPERSCRIPTS[Number(sign)] ?? '⁻');
    return this.decimalMarkBefore(textNode) + text;
  }

  /** The mark that `decoded` puts before raised cents, and that the source lacks. For any other text, nothing. */
  decimalMarkBefore(textNode: number): string {
    return this.flagsOf(textNode) & FLAG.afterPoint
      ? '.'
      : this.flagsOf(textNode) & FLAG.afterComma
        ? ','
        : '';
  }

  private nameAmong(row: number, names: AttributeNames): string | undefined {
    const length = this.attributeTable.nameLength(row);
    const alike = length < names.length ? names[length] : undefined;
    if (alike) for (const name of alike) if (this.attributeTable.isNamed(row, name)) return name;
    return undefined;
  }
}

export function decodeText(raw: string): string {
  return raw.includes('&') ? decodeHTML(raw) : raw;
}
