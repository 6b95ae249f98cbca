import { addTo, cached, firstIndexWhere } from '../../collections.ts';
import { declaredBy, type Declared } from '../../declared/index.ts';
import { attributeNames, ROOT, type Document } from '../../html/index.ts';
import type { Page, Span } from '../../Page.ts';
import { remembering } from '../../remembering.ts';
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
const NAMING = attributeNames(NAMING_ATTRIBUTES);
const plainName = remembering((written) => written.replace(NOT_A_NAME, ''));

/** What a caller has worked out already, and the nodes to look at if not all. */
interface Given {
  declared?: Declared;
  setting?: Setting;
  range?: { from: number; to: number };
}

/** A page, or a part of one, as lines of text, with the labels in them, the names of its elements and what it declares. */
export class PageView {
  readonly url: string;
  readonly document: Document;
  readonly setting: Setting;
  /** The first node in view. */
  readonly from: number;
  readonly lines: Line[];
  /** The lines that are short enough to state a fact. */
  readonly statements: Line[];
  #declared?: Declared;
  readonly #labels: Label[][] = [];
  #byMeaning?: Map<Meaning, { line: Line; label: Label }[]>;
  readonly #namesByNode = new Map<number, string>();
  #nodesByName?: Map<string, number[]>;

  constructor(page: Page, document: Document, { declared, setting, range }: Given = {}) {
    this.url = page.url;
    this.document = document;
    this.setting = setting ?? settingOf(page, null);
    this.#declared = declared;
    this.from = range?.from ?? ROOT;
    this.lines = linesOf(document, range?.from, range?.to);
    this.statements = this.lines.filter(({ text }) => text.length <= LONGEST_STATEMENT);
  }

  get declared(): Declared {
    return (this.#declared ??= declaredBy(this.document));
  }

  labelsOf(line: Line): Label[] {
    return (this.#labels[line.index] ??= labelsIn(line.text));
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
    const { document } = this;
    return cached(this.#namesByNode, node, () =>
      document
        .namesAmong(node, NAMING)
        .map((name) => plainName(document.attribute(node, name) ?? ''))
        .join(' '),
    );
  }

  /** The elements with such a name, in document order. */
  named(pattern: RegExp): number[] {
    if (!this.#nodesByName) {
      const byName = (this.#nodesByName = new Map());
      this.document.eachAttribute(NAMING_ATTRIBUTES, (node, _, written) =>
        addTo(byName, plainName(written), node),
      );
    }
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
    const first = line.nodes[pieceAt(line, start)];
    const last = line.nodes[pieceAt(line, end - 1)];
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
