import type { TokenizerCallbacks } from 'htmlparser2';
import { LimitError } from '../InputError.ts';
import { spells } from './characters.ts';
import type { Document } from './Document.ts';
import { depthClosedBy, implyTagsBefore } from './impliedTags.ts';
import { SkippingTokenizer } from './SkippingTokenizer.ts';
import { isHtmlName } from './tags.ts';
import { TreeBuilder } from './TreeBuilder.ts';
import { kindAt, unclosedKind } from './unclosedKind.ts';

/** Several times the largest pages on the web, and still a few seconds' work. */
export const MAX_PAGE_CHARACTERS = 50_000_000;

/** A page is read once more for each kind of item that it leaves unclosed. */
const MAX_UNCLOSED_KINDS = 4;

/** A page's bare markup, with no style applied. It takes any text: broken markup is mended much as a browser mends it. */
export function readMarkup(html: string): Document {
  if (html.length > MAX_PAGE_CHARACTERS) {
    const [size, limit] = [html.length, MAX_PAGE_CHARACTERS].map((count) => count.toLocaleString('en'));
    throw new LimitError(`The page has ${size} characters, and the limit is ${limit}. Split it into parts.`);
  }
  const dialect = dialectOf(html);
  const options = { xmlMode: dialect === 'xml', recognizeSelfClosing: dialect !== 'html' };
  for (const unclosed = new Set<string>(); ;) {
    const reader = new Reader(html, dialect, unclosed);
    const tokenizer = new SkippingTokenizer({ ...options, decodeEntities: false }, reader);
    tokenizer.write(html);
    tokenizer.end();
    const kind = reader.overflow && unclosedKind(html, reader.overflow);
    if (!kind || unclosed.size === MAX_UNCLOSED_KINDS) return reader.tree.finish();
    unclosed.add(kind);
  }
}

type Dialect = 'html' | 'xhtml' | 'xml';

const PROLOG_CHARACTERS = 2000;

/** XML declares itself, or is all one element of a name that HTML does not have. */
function dialectOf(source: string): Dialect {
  const opening = source.slice(0, PROLOG_CHARACTERS).trimStart();
  if (opening.startsWith('<?xml')) return /<(!doctype\s+)?html\b/i.test(opening) ? 'xhtml' : 'xml';
  const root = /^<([\w:.-]+)/.exec(opening)?.[1];
  if (root === undefined || !source.trimEnd().endsWith(`</${root}>`)) return 'html';
  return isHtmlName(root.toLowerCase()) ? 'html' : 'xml';
}

/** More than the names of tags that a page uses often. */
const RECENT_NAMES = 256;

/** Builds the tree from the tags as they come. */
class Reader implements TokenizerCallbacks {
  readonly tree: TreeBuilder;
  /** Where the elements start that were open when the page first grew too deep. */
  overflow: number[] | undefined = undefined;
  private readonly source: string;
  private readonly dialect: Dialect;
  /** The ids of tags by a hash of their names, so that a name is looked up with no string made. */
  private readonly recentIds = new Int32Array(RECENT_NAMES);
  /** Inline elements whose end tag came inside a block that they hold. They end with that block. */
  private readonly overdue = new Set<number>();
  private readonly svg: number;
  private readonly math: number;
  /** The kinds of element that end where the next of their kind starts. */
  private readonly unclosed: Set<string>;
  /** The latest element of each of those kinds. */
  private readonly latest = new Map<string, { depth: number; node: number }>();
  private isInStartTag = false;

  constructor(source: string, dialect: Dialect, unclosed: Set<string>) {
    this.unclosed = unclosed;
    this.source = source;
    this.dialect = dialect;
    this.tree = new TreeBuilder(source, dialect === 'xml');
    this.svg = this.tree.tagId('svg');
    this.math = this.tree.tagId('math');
  }

  onopentagname(start: number, end: number): void {
    const { tree } = this;
    const id = this.tagIdAt(start, end);
    const tag = tree.tag(id);
    this.isInStartTag = !(tag.isPageWide && tree.isOpen(id));
    if (!this.isInStartTag) return;
    if (this.dialect !== 'xml') implyTagsBefore(tag, start - 1, tree);
    if (tree.isFull) this.overflow ??= tree.openStarts;
    if (this.unclosed.size > 0) this.openAfterItsLike(id, start - 1);
    else tree.open(id, start - 1);
  }

  onopentagend(last: number): void {
    this.endStartTag(last + 1, false);
  }

  onselfclosingtag(last: number): void {
    this.endStartTag(last + 1, this.dialect !== 'html' || this.isInForeignContext());
  }

  onclosetag(nameStart: number, nameEnd: number): void {
    const { tree, source } = this;
    const tag = tree.tag(this.tagIdAt(nameStart, nameEnd));
    if (tag.isPageWide) return;
    const depth = tree.current === tag ? tree.depth - 1 : depthClosedBy(tag, tree);
    if (depth === 0) {
      if (tag.name === 'p' || tag.name === 'br') tree.breakLine();
    } else if (!tag.isBlock && !tag.isOpaque && this.holdsOpenBlock(depth)) {
      this.overdue.add(tree.nodeAt(depth));
    } else {
      const start = nameStart - '</'.length;
      const end = source[nameEnd] === '>' ? nameEnd + 1 : source.indexOf('>', nameEnd) + 1 || source.length;
      tree.closeDownTo(depth + 1, start);
      tree.close(start, end);
      while (this.overdue.size > 0 && this.overdue.delete(tree.currentNode)) tree.close(end, end);
    }
  }

  ontext(start: number, end: number): void {
    this.tree.addText(start, end, false);
  }

  oncdata(start: number, end: number, endOffset: number): void {
    if (this.dialect === 'xml') this.tree.addText(start, end - endOffset, true);
  }

  isInForeignContext(): boolean {
    return this.tree.isOpen(this.svg) || this.tree.isOpen(this.math);
  }

  onattribname(): void {}
  onattribdata(): void {}
  onattribend(): void {}
  onattribentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  private openAfterItsLike(id: number, start: number): void {
    const { tree } = this;
    const kind = kindAt(this.source, start);
    const like = this.latest.get(kind);
    if (like && tree.nodeAt(like.depth) === like.node) tree.closeDownTo(like.depth, start);
    tree.open(id, start);
    if (this.unclosed.has(kind)) this.latest.set(kind, { depth: tree.depth - 1, node: tree.currentNode });
  }

  private endStartTag(end: number, closesItself: boolean): void {
    if (!this.isInStartTag) return;
    this.tree.endStartTag(end);
    if (closesItself || this.tree.current.isVoid) this.tree.close(end, end);
  }

  private tagIdAt(start: number, end: number): number {
    if (this.dialect === 'xml') return this.tree.tagId(this.source.slice(start, end));
    const { source, tree, recentIds } = this;
    const slot =
      (source.charCodeAt(start) * 37 + source.charCodeAt(end - 1) * 5 + end - start) % RECENT_NAMES;
    const recent = recentIds[slot];
    if (recent > 0 && spells(source, start, end, tree.tag(recent).name)) return recent;
    return (recentIds[slot] = tree.tagId(source.slice(start, end).toLowerCase()));
  }

  private holdsOpenBlock(depth: number): boolean {
    return depth < this.tree.depth - 1 && this.tree.openTags.findLastIndex((tag) => tag.isBlock) > depth;
  }
}
