import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { LimitError } from '../InputError.ts';
import type { Document } from './Document.ts';
import { depthClosedBy, implyTagsBefore } from './impliedTags.ts';
import { TreeBuilder } from './TreeBuilder.ts';

/** Several times the largest pages on the web, and still a few seconds' work. */
export const MAX_PAGE_CHARACTERS = 50_000_000;

/** The one pass over a page. It takes any text: broken markup is mended much as a browser mends it. */
export function readDocument(html: string): Document {
  if (html.length > MAX_PAGE_CHARACTERS) {
    const [size, limit] = [html.length, MAX_PAGE_CHARACTERS].map((count) => count.toLocaleString('en'));
    throw new LimitError(`The page has ${size} characters, and the limit is ${limit}. Split it into parts.`);
  }
  const dialect = dialectOf(html);
  const reader = new Reader(html, dialect);
  const options = { xmlMode: dialect === 'xml', recognizeSelfClosing: dialect !== 'html' };
  const tokenizer = new Tokenizer({ ...options, decodeEntities: false }, reader);
  tokenizer.write(html);
  tokenizer.end();
  return reader.tree.finish();
}

type Dialect = 'html' | 'xhtml' | 'xml';

const PROLOG_CHARACTERS = 2000;
const HTML_MARKS = /<(!doctype\s+)?html\b|<(head|body|div|span|p|a|h[1-6]|li|table|tr|dl|br|img|pre|b)[\s>]/i;

/** XML declares itself, or is one element with no sign of HTML at its start. */
function dialectOf(source: string): Dialect {
  const opening = source.slice(0, PROLOG_CHARACTERS).trimStart();
  if (opening.startsWith('<?xml')) return /<(!doctype\s+)?html\b/i.test(opening) ? 'xhtml' : 'xml';
  const root = /^<([\w:.-]+)/.exec(opening)?.[1];
  if (root === undefined || !source.trimEnd().endsWith(`</${root}>`)) return 'html';
  return HTML_MARKS.test(opening) ? 'html' : 'xml';
}

/** There is one of each, and it runs to the end of the page whatever the markup says. */
const PAGE_WIDE = new Set(['html', 'body']);

class Reader implements TokenizerCallbacks {
  readonly tree: TreeBuilder;
  private readonly source: string;
  private readonly dialect: Dialect;
  /** Inline elements whose end tag came inside a block that they hold. They end with that block. */
  private readonly overdue = new Set<number>();
  private readonly svg: number;
  private readonly math: number;
  private isInStartTag = false;

  constructor(source: string, dialect: Dialect) {
    this.source = source;
    this.dialect = dialect;
    this.tree = new TreeBuilder(source, dialect === 'xml');
    this.svg = this.tree.tagId('svg');
    this.math = this.tree.tagId('math');
  }

  onopentagname(start: number, end: number): void {
    const id = this.tagIdAt(start, end);
    const tag = this.tree.tag(id);
    this.isInStartTag = !(this.tree.isOpen(id) && this.isPageWide(tag.name));
    if (!this.isInStartTag) return;
    if (this.dialect !== 'xml') implyTagsBefore(tag, start - 1, this.tree);
    this.tree.open(id, start - 1);
  }

  onattribname(start: number, end: number): void {
    if (this.isInStartTag) this.tree.addAttribute(start, end);
  }

  onattribdata(start: number, end: number): void {
    if (this.isInStartTag) this.tree.setAttributeValue(start, end);
  }

  onopentagend(last: number): void {
    this.endStartTag(last + 1, false);
  }

  onselfclosingtag(last: number): void {
    this.endStartTag(last + 1, this.dialect !== 'html' || this.isInForeignContext());
  }

  onclosetag(start: number, nameEnd: number): void {
    const { tree } = this;
    const tag = tree.tag(this.tagIdAt(start, nameEnd));
    if (this.isPageWide(tag.name)) return;
    const depth = tree.current === tag ? tree.depth - 1 : depthClosedBy(tag, tree);
    if (depth === 0) {
      if (tag.name === 'p' || tag.name === 'br') tree.breakLine();
      return;
    }
    if (!tag.isBlock && !tag.isHidden && this.holdsOpenBlock(depth)) {
      this.overdue.add(tree.nodeAt(depth));
      return;
    }
    const tagStart = this.source.lastIndexOf('<', start);
    const tagEnd = this.source.indexOf('>', nameEnd) + 1 || this.source.length;
    tree.closeDownTo(depth + 1, tagStart);
    tree.close(tagStart, tagEnd);
    while (this.overdue.size > 0 && this.overdue.delete(tree.currentNode)) tree.close(tagEnd, tagEnd);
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

  onattribend(): void {}
  onattribentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  private tagIdAt(start: number, end: number): number {
    const name = this.source.slice(start, end);
    return this.tree.tagId(this.dialect === 'xml' ? name : name.toLowerCase());
  }

  private isPageWide(name: string): boolean {
    return this.dialect !== 'xml' && PAGE_WIDE.has(name);
  }

  private holdsOpenBlock(depth: number): boolean {
    return depth < this.tree.depth - 1 && this.tree.openTags.findLastIndex((tag) => tag.isBlock) > depth;
  }

  private endStartTag(end: number, closesItself: boolean): void {
    if (!this.isInStartTag) return;
    this.tree.endStartTag(end);
    if (closesItself || this.tree.current.isVoid) this.tree.close(end, end);
  }
}
