import { NO_NODE } from '../../html/index.ts';
import type { Token } from './alignStrings.ts';
import { textData, type PrimitiveData } from '../encoding/primitiveDistance.ts';
import { excerptOf } from '../page/Excerpt.ts';
import { nodesIn, topNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { breaksLine } from '../page/runs.ts';
import type { MarkupEncoding } from '../encoding/encodings.ts';

export const TEXT = 'TEXT';
/** Empty elements that still hold a place, or a value. */
const TELLING_WHEN_EMPTY = new Set(['br', 'hr', 'td', 'th', 'dd', 'img']);
/** An element is compared by this many of its first nodes. */
const NODES_COMPARED = 10;

/** An element that the encoding sees, or the TEXT between two of them. */
export class MarkupToken implements Token {
  readonly page: PageIndex;
  readonly range: NodeRange;
  /** The tag's name, or `TEXT`. */
  readonly name: string;
  /** What must be equal for two tokens to be aligned: the name, and perhaps a class, a label or a link's relation. */
  symbol: string;
  /** The like siblings that the token stands for, if they are the values of one slot. */
  items: NodeRange[] | undefined;
  private knownData: PrimitiveData | undefined;

  constructor(page: PageIndex, range: NodeRange, name: string) {
    this.page = page;
    this.range = range;
    this.name = name;
    const relation =
      name === 'a' ? /author|tag/.exec(page.document.attribute(range.from, 'rel') ?? '') : null;
    this.symbol = relation ? `a ${relation[0]}` : name;
  }

  get data(): PrimitiveData {
    return (this.knownData ??= this.readData());
  }

  private readData(): PrimitiveData {
    const { page, range } = this;
    const { text, lower } = textData(excerptOf(page, range).text);
    const first = { from: range.from, to: Math.min(range.to, range.from + NODES_COMPARED) };
    const kinds = nodesIn(first, (node) => !page.document.isText(node)).map((node) => page.kind(node));
    return {
      text,
      lower: [...kinds, ...kinds.slice(0, 1), ...Array.from(lower).slice(0, NODES_COMPARED / 2)],
    };
  }
}

/** Translates the top layer of a range into tokens. What is inside its elements is the next layer. */
export function encodeLayer(page: PageIndex, range: NodeRange, encoding: MarkupEncoding): MarkupToken[] {
  const { document } = page;
  const tokens: MarkupToken[] = [];
  let text: NodeRange | undefined;
  for (const node of topNodes(document, range)) {
    if (!document.isShown(node)) continue;
    const own = { from: node, to: Math.min(document.after(node), range.to) };
    const hasText = page.firstText(node) !== NO_NODE;
    const isTag = encoding === 'all-tag' ? !document.isText(node) : breaksLine(document, node);
    if (text && !isTag) {
      text.to = own.to;
    } else if (hasText && !isTag) {
      tokens.push(new MarkupToken(page, (text = own), TEXT));
    } else {
      text = undefined;
      const isTelling = (inner: number): boolean =>
        document.isText(inner) || (TELLING_WHEN_EMPTY.has(document.name(inner)) && document.isShown(inner));
      if (hasText || document.isXml || nodesIn(own, isTelling).length > 0)
        tokens.push(new MarkupToken(page, own, document.name(node)));
    }
  }
  return tokens;
}
