import { addTo, cached, firstIndexWhere } from '../../collections.ts';
import { declaredBy, type Declared } from '../../declared/index.ts';
import type { Document } from '../../html/index.ts';
import type { Page, Span } from '../../Page.ts';
import { settingOf, type Setting } from '../../values/settingOf.ts';
import { labelsIn, type Label } from './labelsIn.ts';
import { JOINT, linesOf, type Line } from './linesOf.ts';
import type { Meaning } from './words.ts';

/** A piece of what is seen. Its span is in the line where it starts. */
export interface Spot extends Span {
  line: Line;
  /** The innermost element that holds it. */
  node: number;
  text: string;
}

/** A longer line is prose, which may mention a price or a date but does not state the page's own. */
export const LONGEST_STATEMENT = 160;
/** What a site's programmers call an element. They use English words, whatever the language of the site. */
const NAMING_ATTRIBUTES = ['class', 'id', 'itemprop', 'rel', 'data-testid'];

/** Classes that give an element's state or its topics, and do not say what it is. */
const NOT_A_NAME = /(?<!\S)(?:has|with|no|tag|category|product_cat|product_tag)-(?!list)\S+/g;

/** A page as lines of text, with the labels in them, the names of its elements and what it declares. */
export class PageView {
  readonly url: string;
  readonly document: Document;
  readonly setting: Setting;
  readonly declared: Declared;
  readonly lines: Line[];
  /** The lines that are short enough to state a fact. */
  readonly statements: Line[];
  readonly #labels = new Map<Line, Label[]>();
  #byMeaning?: Map<Meaning, { line: Line; label: Label }[]>;
  readonly #namesByNode = new Map<number, string>();
  readonly #nodesByName = new Map<string, number[]>();

  constructor(page: Page, document: Document, declared = declaredBy(document)) {
    this.url = page.url;
    this.document = document;
    this.setting = settingOf(page, null);
    this.declared = declared;
    this.lines = linesOf(document);
    this.statements = this.lines.filter(({ text }) => text.length <= LONGEST_STATEMENT);
    const plainNames = new Map<string, string>();
    document.eachAttribute(NAMING_ATTRIBUTES, (node, _, written) => {
      const name = cached(plainNames, written, () => written.replace(NOT_A_NAME, ''));
      addTo(this.#nodesByName, name, node);
      const before = this.#namesByNode.get(node);
      this.#namesByNode.set(node, before ? `${before} ${name}` : name);
    });
  }

  labelsOf(line: Line): Label[] {
    return cached(this.#labels, line, () => labelsIn(line.text));
  }

  /** Where the short lines have a label with this meaning. */
  labelled(meaning: Meaning): { line: Line; label: Label }[] {
    if (!this.#byMeaning) {
      this.#byMeaning = new Map();
      for (const line of this.statements) {
        for (const label of this.labelsOf(line))
          for (const own of label.meanings) addTo(this.#byMeaning, own, { line, label });
      }
    }
    return this.#byMeaning.get(meaning) ?? [];
  }

  namesOf(node: number): string {
    return this.#namesByNode.get(node) ?? '';
  }

  /** The elements with such a name, in document order. */
  named(pattern: RegExp): number[] {
    const nodes = new Set<number>();
    for (const [name, owners] of this.#nodesByName) {
      if (pattern.test(name)) for (const node of owners) nodes.add(node);
    }
    return [...nodes].sort((a, b) => a - b);
  }

  /** The index of the first line that has text at or after a node. */
  lineFrom(node: number): number {
    const { lines } = this;
    return firstIndexWhere(
      0,
      lines.length,
      (index) => lines[index].nodes[lines[index].nodes.length - 1] >= node,
    );
  }

  spotIn(line: Line, start = 0, end = line.text.length): Spot {
    const [first, last] = [start, end - 1].map((offset) => line.nodes[pieceAt(line, offset)]);
    const text = line.text.slice(start, end).replaceAll(JOINT, ' ');
    return { line, start, end, text, node: this.holderOf(this.document.parent(first), last) };
  }

  /** All the text of an element, if it shows any. */
  spotOf(node: number): Spot | undefined {
    const line = this.lines.at(this.lineFrom(node));
    const pieceFrom = ({ nodes }: Line, from: number): number =>
      firstIndexWhere(0, nodes.length, (piece) => nodes[piece] >= from);
    if (!line) return undefined;
    const [first, after] = [pieceFrom(line, node), pieceFrom(line, this.document.after(node))];
    if (first === after) return undefined;
    const [start, end] = [line.starts[first], line.starts.at(after) ?? line.text.length];
    return { line, start, end, node, text: this.document.text(node) };
  }

  /** The innermost element around `node` that also holds `other`. */
  holderOf(node: number, other: number): number {
    let holder = node;
    while (!this.document.contains(holder, other)) holder = this.document.parent(holder);
    return holder;
  }

  /** The innermost of a node and its ancestors that passes a test. */
  closest(node: number, test: (node: number) => boolean): number | undefined {
    for (let inner = node; inner > 0; inner = this.document.parent(inner)) if (test(inner)) return inner;
    return undefined;
  }

  isIn(node: number, ...tags: string[]): boolean {
    return this.closest(node, (inner) => tags.includes(this.document.name(inner))) !== undefined;
  }
}

/** Which of a line's text nodes holds an offset. */
export function pieceAt({ starts }: Line, offset: number): number {
  return Math.max(0, firstIndexWhere(0, starts.length, (piece) => starts[piece] > offset) - 1);
}
