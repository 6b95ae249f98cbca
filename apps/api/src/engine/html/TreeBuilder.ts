import { AttributeTable } from './AttributeTable.ts';
import { AMPERSAND, SPACE } from './characters.ts';
import { Document, FLAG, NO_NODE } from './Document.ts';
import { NodeTable, ROOT_TAG, TEXT_TAG } from './NodeTable.ts';
import { htmlTag, xmlTag, type Tag } from './tags.ts';

/** Elements nested deeper than this become siblings, as they do in browsers. */
const MAX_DEPTH = 512;
/** A guess that spares most pages a second allocation. */
const CHARACTERS_PER_NODE = 48;

/** Fills a document's tables, and keeps the stack of open elements. It knows nothing of HTML's rules. */
export class TreeBuilder {
  /** The tags of the open elements, from the root down. */
  readonly openTags: Tag[] = [];
  /** The id of `p`, which nearly every block asks about. */
  readonly paragraph: number;
  private readonly pre: number;
  private readonly code: number;
  private readonly openNodes: number[] = [];
  private readonly nodes: NodeTable;

  private readonly tags: Tag[] = [xmlTag('#root'), htmlTag('#text')];
  private readonly tagIds = new Map<string, number>();
  private readonly openCounts: number[] = [0, 0];
  private readonly source: string;
  private readonly isXml: boolean;
  private opaqueDepth = 0;
  /** The flags that the next text node gets for what has come since the last one. */
  private gap = 0;
  /** Whether a link or a button has ended since the last text. */
  private followsControl = false;

  constructor(source: string, isXml: boolean) {
    this.source = source;
    this.isXml = isXml;
    this.nodes = new NodeTable(source.length / CHARACTERS_PER_NODE);
    this.paragraph = this.tagId('p');
    this.pre = this.tagId('pre');
    this.code = this.tagId('code');
    this.open(ROOT_TAG, 0);
  }

  get depth(): number {
    return this.openTags.length;
  }

  get current(): Tag {
    return this.openTags[this.openTags.length - 1];
  }

  get currentNode(): number {
    return this.openNodes[this.openNodes.length - 1];
  }

  get isFull(): boolean {
    return this.depth > MAX_DEPTH;
  }

  /** Where each open element starts in the source. */
  get openStarts(): number[] {
    return this.openNodes.slice(1).map((node) => this.nodes.start[node]);
  }

  nodeAt(depth: number): number {
    return this.openNodes[depth];
  }

  tagId(name: string): number {
    let id = this.tagIds.get(name);
    if (id === undefined) {
      id = this.tags.push(this.isXml ? xmlTag(name) : htmlTag(name)) - 1;
      this.tagIds.set(name, id);
      this.openCounts.push(0);
    }
    return id;
  }

  tag(id: number): Tag {
    return this.tags[id];
  }

  isOpen(id: number): boolean {
    return this.openCounts[id] > 0;
  }

  open(id: number, start: number): void {
    if (this.isFull) this.close(start, start);
    const tag = this.tags[id];
    this.openNodes.push(this.nodes.add(id, this.depth > 0 ? this.currentNode : NO_NODE, start));
    this.openTags.push(tag);
    this.openCounts[id]++;
    // In code, each sign may be a link of its own.
    if (tag.isControl && this.followsControl && !this.isOpen(this.pre) && !this.isOpen(this.code))
      this.gap |= FLAG.spaced;
    if (tag.isOpaque) this.opaqueDepth++;
    if (tag.isBlock) this.breakLine();
  }

  endStartTag(end: number): void {
    this.nodes.contentStart[this.currentNode] = end;
  }

  /** Closes the innermost open element. */
  close(contentEnd: number, end: number): void {
    const node = this.currentNode;
    const tag = this.current;
    this.openNodes.pop();
    this.openTags.pop();
    this.openCounts[this.nodes.tag[node]]--;
    if (tag.isControl && this.nodes.size > node + 1) this.followsControl = true;
    if (tag.isOpaque) this.opaqueDepth--;
    if (tag.isBlock) this.breakLine();
    this.nodes.finish(node, contentEnd, end);
  }

  /** Closes, with no end tags, all but the outermost `depth` open elements. */
  closeDownTo(depth: number, at: number): void {
    while (this.depth > depth) this.close(at, at);
  }

  breakLine(): void {
    this.gap = FLAG.spaced | FLAG.onNewLine;
  }

  addText(start: number, end: number, isLiteral: boolean): void {
    if (this.opaqueDepth > 0) return;
    const { source } = this;
    let first = start;
    let last = end;
    while (first < last) {
      const code = source.charCodeAt(first);
      if (isWhitespace(code)) first++;
      else if (code === AMPERSAND && !isLiteral && isSpaceEntity(source, first))
        first = SPACE_ENTITY.lastIndex;
      else break;
    }
    while (first < last && isWhitespace(source.charCodeAt(last - 1))) last--;
    if (first > start) this.gap |= FLAG.spaced;
    if (first === last) return;
    const node = this.nodes.add(TEXT_TAG, this.currentNode, first);
    this.nodes.flags[node] = this.gap | (isLiteral ? FLAG.literal : 0);
    this.nodes.finish(node, last, last);
    this.followsControl = false;
    this.gap = last < end ? FLAG.spaced : 0;
  }

  finish(): Document {
    this.closeDownTo(0, this.source.length);
    const { source, isXml, nodes, tags } = this;
    return new Document({ source, isXml, nodes, attributes: new AttributeTable(source, nodes), tags });
  }
}

const SPACE_ENTITY = /&(?:nbsp|ensp|emsp|thinsp|#0*(?:9|10|13|32|160)|#x0*(?:9|a|d|20|a0));/iy;
const LAST_ASCII = 0x7f;

function isWhitespace(code: number): boolean {
  return code <= SPACE || (code > LAST_ASCII && /\s/.test(String.fromCharCode(code)));
}

/** If so, the pattern's `lastIndex` is where the entity ends. */
function isSpaceEntity(source: string, at: number): boolean {
  SPACE_ENTITY.lastIndex = at;
  return SPACE_ENTITY.test(source);
}
