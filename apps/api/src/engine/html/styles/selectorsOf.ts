import { isTraversal, parse, type Selector } from 'css-what';
import { cached } from '../../collections.ts';
import { filterOf, type Filter } from './Ancestry.ts';
import { mayConceal } from './effects.ts';
import { compileSelector, type CompiledSelector } from './Matcher.ts';
import type { Sheet, StyleRule } from './readSheet.ts';
import type { Declaration } from './Style.ts';

/** One selector of a rule, with what it declares. */
export class SelectorRule {
  readonly declarations: Declaration[];
  readonly layer: string;
  readonly specificity: number;
  /** The rarest thing that a matching element has: `#id`, `.class`, `[attribute`, its tag, or `*`. */
  readonly key: string;
  /** The ids and classes that a matching element or its ancestors must have. */
  readonly names: Filter;
  readonly mayConceal: boolean;
  private readonly tokens: Selector[];
  private compiled: CompiledSelector | undefined;

  constructor(tokens: Selector[], declarations: Declaration[], layer: string) {
    this.tokens = tokens;
    this.declarations = declarations;
    this.layer = layer;
    this.specificity = specificityOf(tokens);
    this.mayConceal = declarations.some(mayConceal);
    const keys = tokens.map(keyOf);
    const afterSiblings = tokens.findLastIndex(({ type }) => type === 'sibling' || type === 'adjacent') + 1;
    this.names = filterOf(keys.slice(afterSiblings).filter((key) => key[0] === '.' || key[0] === '#'));
    this.key = keys.slice(tokens.findLastIndex(isTraversal) + 1).reduce(rarer, ANY_ELEMENT);
  }

  /** Most rules are never tried on any element, so each is compiled when it first is. */
  get selector(): CompiledSelector {
    return (this.compiled ??= compileSelector(this.tokens));
  }
}

export const ANY_ELEMENT = '*';
/** Specificity as one number, in which no count of classes outweighs an id. */
const [TAG, CLASS, ID] = [1, 2 ** 8, 2 ** 16];
/** Longer than any that a person or a tool writes. */
const MAX_TOKENS = 100;

const known = new WeakMap<Sheet, SelectorRule[]>();

export function selectorsOf(sheet: Sheet): SelectorRule[] {
  return cached(known, sheet, () => sheet.rules.flatMap(split));
}

function split({ selectors, declarations, layer }: StyleRule): SelectorRule[] {
  return parseOrNone(selectors).flatMap((tokens) => {
    const last = tokens[tokens.length - 1];
    if (tokens.length > MAX_TOKENS) return [];
    if (last.type !== 'pseudo-element') return new SelectorRule(tokens, declarations, layer);
    const content = declarations.findLast(({ property }) => property === 'content');
    if (!content || tokens.length === 1) return [];
    return new SelectorRule(tokens.slice(0, -1), [{ ...content, property: `::${last.name}` }], layer);
  });
}

/** Browsers, too, drop a rule with a malformed selector. */
function parseOrNone(selectors: string): Selector[][] {
  try {
    return parse(selectors);
  } catch {
    return [];
  }
}

function keyOf(token: Selector): string {
  if (token.type === 'tag') return token.name.toLowerCase();
  if (token.type !== 'attribute') return ANY_ELEMENT;
  if (token.name === 'class' && token.action === 'element') return `.${token.value}`;
  return token.name === 'id' && token.action === 'equals'
    ? `#${token.value}`
    : `[${token.name.toLowerCase()}`;
}

function rarer(one: string, other: string): string {
  const rarityOf = (key: string): number => (key === ANY_ELEMENT ? -2 : '[.#'.indexOf(key[0]));
  return rarityOf(other) > rarityOf(one) ? other : one;
}

function specificityOf(tokens: Selector[]): number {
  let total = 0;
  for (const token of tokens) {
    if (token.type === 'tag') total += TAG;
    // The parser marks `#id` in this way, to tell it from `[id=…]`.
    else if (token.type === 'attribute')
      total += token.name === 'id' && token.ignoreCase === 'quirks' ? ID : CLASS;
    else if (token.type === 'pseudo' && token.name !== 'where')
      total += Array.isArray(token.data)
        ? token.data.reduce((most, own) => Math.max(most, specificityOf(own)), 0)
        : CLASS;
  }
  return total;
}
