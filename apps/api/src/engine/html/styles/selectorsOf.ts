import { isTraversal, parse, type Selector } from 'css-what';
import { cached } from '../../collections.ts';
import { filterOf, type Filter } from './Ancestry.ts';
import { compileSelector, type CompiledSelector } from './Matcher.ts';
import { readDeclarations, type Sheet, type StyleRule } from './readSheet.ts';
import type { Declaration } from './Style.ts';

/** One selector of a rule, with what it declares. */
export class SelectorRule {
  readonly declarations: Declaration[];
  readonly specificity: number;
  /** The rarest thing that a matching element has: `#id`, `.class`, `[attribute`, its tag, or `*`. */
  readonly key: string;
  /** The ids and classes that a matching element or its ancestors must have. */
  readonly names: Filter;
  private readonly tokens: Selector[];
  private compiled: CompiledSelector | undefined = undefined;

  constructor(tokens: Selector[], declarations: Declaration[]) {
    this.tokens = tokens;
    this.declarations = declarations;
    this.specificity = specificityOf(tokens);
    const afterSiblings = tokens.findLastIndex(({ type }) => type === 'sibling' || type === 'adjacent') + 1;
    this.names = filterOf(
      tokens
        .slice(afterSiblings)
        .map(keyOf)
        .filter((key) => key[0] === '.' || key[0] === '#'),
    );
    this.key = subjectKeyOf(tokens);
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

/** Brackets, escapes and a star beside a name take a parser. */
const INTRICATE = /[([\\]|\w\*|\*\w/;
/** The last compound of each selector in a list: `li.a` and `p` in `ul > li.a, div p`. */
const SUBJECTS = /(?<![^\s>+~,])[^\s>+~,]+(?=\s*(?:,|$))/g;

const knownKeys = new WeakMap<Sheet, string[][]>();
const knownSelectors = new WeakMap<StyleRule, SelectorRule[]>();

/** For each rule, the keys of its selectors. Most are told with no parser, since most rules match nothing on a page. */
export function keysOf(sheet: Sheet): string[][] {
  return cached(knownKeys, sheet, () =>
    sheet.rules.map(({ selectors }) =>
      INTRICATE.test(selectors)
        ? parseOrNone(selectors).map(subjectKeyOf)
        : (selectors.match(SUBJECTS) ?? []).map(plainKeyOf),
    ),
  );
}

function plainKeyOf(compound: string): string {
  const name = /#[^.#:]+/.exec(compound) ?? /\.[^.#:]+/.exec(compound);
  return name?.[0] ?? /^[^*:]+/.exec(compound)?.[0].toLowerCase() ?? ANY_ELEMENT;
}

function subjectKeyOf(tokens: Selector[]): string {
  return tokens
    .slice(tokens.findLastIndex(isTraversal) + 1)
    .map(keyOf)
    .reduce(rarer, ANY_ELEMENT);
}

export function selectorsOf(rule: StyleRule): SelectorRule[] {
  return cached(knownSelectors, rule, () => {
    const declarations = readDeclarations(rule.body);
    return (declarations.length > 0 ? parseOrNone(rule.selectors) : []).flatMap((tokens) => {
      const last = tokens[tokens.length - 1];
      if (tokens.length > MAX_TOKENS) return [];
      if (last.type !== 'pseudo-element') return new SelectorRule(tokens, declarations);
      const content = declarations.findLast(({ property }) => property === 'content');
      if (!content || tokens.length === 1) return [];
      return new SelectorRule(tokens.slice(0, -1), [{ ...content, property: `::${last.name}` }]);
    });
  });
}

/** Browsers, too, drop a rule with a malformed selector. */
function parseOrNone(selectors: string): Selector[][] {
  try {
    const list = parse(selectors);
    return list.some((tokens) => isTraversal(tokens[tokens.length - 1])) ? [] : list;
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
