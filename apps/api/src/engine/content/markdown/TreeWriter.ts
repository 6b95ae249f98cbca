import type { BlockContent, List, PhrasingContent, Table } from 'mdast';
import { collapseWhitespace, HEADINGS, imageAddressOf, NO_NODE, type Document } from '../../html/index.ts';
import { codeOf, languageOf } from '../codeOf.ts';
import type { Excerpt } from '../Excerpt.ts';
import { gridOf } from '../gridOf.ts';
import { Phrases, type Wrapper } from './Phrases.ts';

const DEPTHS = [1, 2, 3, 4, 5, 6] as const;
const LISTS = new Set(['ul', 'ol', 'menu']);
const CODE = new Set(['code', 'kbd', 'samp', 'tt', 'pre']);
const STYLES = new Map<string, 'strong' | 'emphasis' | 'delete'>([
  ['b', 'strong'],
  ['strong', 'strong'],
  ['dt', 'strong'],
  ['i', 'emphasis'],
  ['em', 'emphasis'],
  ['s', 'delete'],
  ['del', 'delete'],
  ['strike', 'delete'],
]);
const LINK_PROTOCOLS = new Set(['http:', 'https:', 'file:', 'ftp:', 'mailto:', 'tel:']);
/** Each level indents every line in it. Lists and quotes below this one are written as paragraphs. */
const MAX_NESTING = 10;

declare module 'mdast' {
  interface HeadingData {
    /** The node of the page that the heading was made from. */
    element?: number;
  }
}

/** Turns an excerpt into the syntax tree of Markdown (mdast). */
export class TreeWriter {
  private readonly excerpt: Excerpt;
  private readonly document: Document;
  private readonly baseUrl: string;
  /** Where blocks go. There is no such place inside a heading or a cell, which is one line. */
  private blocks: BlockContent[] | undefined;
  private readonly phrases = new Phrases();
  private wrappers: readonly Wrapper[] = [];
  private isCode = false;
  private nesting = 0;

  constructor(excerpt: Excerpt, baseUrl: string) {
    this.excerpt = excerpt;
    this.document = excerpt.document;
    this.baseUrl = baseUrl;
  }

  blocksOf(nodes: readonly number[]): BlockContent[] {
    const outer = this.blocks;
    const blocks: BlockContent[] = [];
    this.blocks = blocks;
    this.nesting++;
    for (const node of nodes) this.write(node);
    this.endParagraph();
    this.nesting--;
    this.blocks = outer;
    return blocks;
  }

  private lineOf(node: number): PhrasingContent[] {
    const outer = this.blocks;
    this.blocks = undefined;
    if (node !== NO_NODE) this.writeContent(node);
    this.blocks = outer;
    return this.phrases.take();
  }

  private endParagraph(): void {
    const children = this.phrases.take();
    if (children.length > 0) this.blocks?.push({ type: 'paragraph', children });
  }

  private write(node: number): void {
    const { document, blocks } = this;
    if (!document.isShown(node)) return;
    if (document.isText(node)) return this.writeText(node);
    if (document.name(node) === 'img') return this.writeImage(node);
    if (!blocks || !document.isBlock(node) || document.name(node) === 'br') return this.writeContent(node);
    this.endParagraph();
    const special = this.specialBlocksOf(node);
    if (!special) this.writeContent(node);
    for (const block of special ?? [])
      if (!('children' in block) || block.children.length > 0) blocks.push(block);
    this.endParagraph();
  }

  /** What an element becomes, if Markdown has a block for it. */
  private specialBlocksOf(element: number): BlockContent[] | undefined {
    const { document, excerpt } = this;
    const name = document.name(element);
    const depth = HEADINGS.includes(name) && DEPTHS[HEADINGS.indexOf(name)];
    if (depth) return [{ type: 'heading', depth, children: this.lineOf(element), data: { element } }];
    if (name === 'hr') return [{ type: 'thematicBreak' }];
    if (name === 'table') return this.tableOf(element);
    if (name === 'pre') {
      const value = codeOf(document, element);
      return value ? [{ type: 'code', lang: languageOf(document, element), value }] : [];
    }
    if (this.nesting > MAX_NESTING) return undefined;
    if (name === 'blockquote')
      return [{ type: 'blockquote', children: this.blocksOf(excerpt.children(element)) }];
    return LISTS.has(name) ? [this.listOf(element)] : undefined;
  }

  private listOf(element: number): List {
    const { document } = this;
    const start = Number(document.attribute(element, 'start')?.match(/^\d{1,8}$/)?.[0] ?? 1);
    const list: List = {
      type: 'list',
      ordered: document.name(element) === 'ol',
      start,
      spread: false,
      children: [],
    };
    for (const child of this.excerpt.children(element)) {
      const children = this.blocksOf([child]);
      // Browsers show a list that lies directly in a list as part of the item before it.
      const item = LISTS.has(document.name(child)) ? list.children.at(-1) : undefined;
      if (item) item.children.push(...children);
      else if (children.length > 0) list.children.push({ type: 'listItem', children });
    }
    for (const item of list.children) {
      item.spread = item.children.slice(1).some((block) => block.type !== 'list' || block.start !== 1);
    }
    return list;
  }

  private tableOf(element: number): BlockContent[] | undefined {
    const grid = gridOf(this.excerpt, element);
    if (!grid) return undefined;
    const isHeading = (cell: number): boolean =>
      cell === NO_NODE ||
      this.document.name(cell) === 'th' ||
      this.document.name(this.document.parent(this.document.parent(cell))) === 'thead' ||
      this.document.text(cell) === '';
    // Markdown has no table without a row of headings.
    const rows = grid.rows[0].every(isHeading) ? grid.rows : [[NO_NODE], ...grid.rows];
    const table: Table = {
      type: 'table',
      children: rows.map((row) => ({
        type: 'tableRow',
        children: row.map((cell) => ({ type: 'tableCell', children: this.lineOf(cell) })),
      })),
    };
    return [...this.blocksOf(grid.rest), table];
  }

  private writeContent(element: number): void {
    const { wrappers, isCode } = this;
    const wrapper = this.wrapperOf(element);
    if (wrapper && wrappers.every(({ type }) => type !== wrapper.type))
      this.wrappers = [...wrappers, wrapper];
    this.isCode ||= CODE.has(this.document.name(element));
    for (const child of this.excerpt.children(element)) this.write(child);
    [this.wrappers, this.isCode] = [wrappers, isCode];
  }

  private wrapperOf(element: number): Wrapper | undefined {
    const name = this.document.name(element);
    const url = name === 'a' && this.absolute(this.document.attribute(element, 'href'));
    if (url) return { type: 'link', url, children: [] };
    const type = this.isCode ? undefined : STYLES.get(name);
    return type && { type, children: [] };
  }

  private writeText(node: number): void {
    const { document } = this;
    const value = collapseWhitespace(document.decoded(node));
    const gap =
      document.isOnNewLine(node) && this.blocks ? 'break' : document.isSpaced(node) ? 'space' : 'none';
    if (value) this.phrases.add({ type: this.isCode ? 'inlineCode' : 'text', value }, this.wrappers, gap);
  }

  private writeImage(node: number): void {
    const url = this.absolute(imageAddressOf(this.document, node));
    const alt = collapseWhitespace(this.document.attribute(node, 'alt') ?? '');
    if (url) this.phrases.add({ type: 'image', url, alt }, this.wrappers, 'space');
  }

  private absolute(address: string | undefined): string | undefined {
    const url = address ? URL.parse(address, this.baseUrl) : null;
    return url && LINK_PROTOCOLS.has(url.protocol) ? url.href : undefined;
  }
}
