import { distinct } from '../../collections.ts';
import { NO_NODE } from '../../html/index.ts';
import type { Span } from '../../Page.ts';
import { best, top } from '../../statistics.ts';
import { lexemesOf } from '../encoding/encodeText.ts';
import type { Scope } from '../locating/Scope.ts';
import { attributeValue } from '../page/attributeValue.ts';
import { commonAncestor, nodesIn, type NodeRange } from '../page/NodeRange.ts';
import { ANY_BLOCK, ANY_ELEMENT, breaksLine } from '../page/runs.ts';
import type { NodePlace } from '../rules/Place.ts';
import { excerptAt } from '../rules/readSlots.ts';
import { spansOf, TextSearch } from './TextSearch.ts';

/** A way for a value to be held: a node, and how much is taken from it. */
export interface Holder extends Pick<NodePlace, 'until' | 'attribute'> {
  node: number;
}

const VALUE_ATTRIBUTES = ['href', 'src', 'content', 'datetime', 'title', 'alt', 'value', 'aria-label'];
/** The occurrences with the least text around them are considered, and so many wrappers of each. */
const MAX_OCCURRENCES = 10;
const MAX_WRAPPERS = 4;

/** The ways in which a scope may hold a value. Attributes are searched only for what is not visible. */
export function holdersOf(scope: Scope, value: string, at?: Span): Holder[] {
  const { page, range } = scope;
  const inside = TextSearch.of(page)
    .occurrences(value)
    .filter(({ from, to }) => scope.holds(from) && to <= range.to)
    .filter(({ from }) => !at || (page.document.end(from) > at.start && page.document.start(from) < at.end));
  const surplus = ({ from, to }: NodeRange): number =>
    Math.abs(page.text(from).length + (to > from + 1 ? page.text(to - 1).length : 0) - value.length);
  const isSetApart = ({ from }: NodeRange): boolean => page.document.isOnNewLine(from);
  const occurrences = top(
    distinct(inside, ({ from }) => from),
    3 * MAX_OCCURRENCES,
    (own) => (isSetApart(own) ? 0.5 : 0) - surplus(own),
  );
  const groups = occurrences
    .map((occurrence) =>
      holdersAround(scope, occurrence).filter((holder) =>
        answerIn(excerptAt(holder, holder.node, scope).text, value),
      ),
    )
    .filter(({ length }) => length > 0);
  return groups.length > 0 ? groups.slice(0, MAX_OCCURRENCES).flat() : attributeHolders(scope, value, at);
}

/** Where a value is in a text: between whole words and numbers, and at the text's ends if there is a choice. */
export function answerIn(text: string, value: string): Span | undefined {
  const spans = spansOf(text, value);
  if (spans.length === 0 || spans[0].end - spans[0].start === text.length) return spans[0];
  const lexemes = lexemesOf(text);
  const [starts, ends] = [new Set(lexemes.map(({ start }) => start)), new Set(lexemes.map(({ end }) => end))];
  const isApart = (at: number): number => Number(!/\S/.test(text.charAt(at)));
  return best(
    spans.filter(({ start, end }) => starts.has(start) && ends.has(end)),
    ({ start, end }) => isApart(start - 1) + isApart(end),
  );
}

function holdersAround(scope: Scope, { from, to }: NodeRange): Holder[] {
  const { page } = scope;
  const { document } = page;
  const holders: Holder[] = [];
  const add = (node: number, until: string[] | null): number =>
    holders.push({ node, until, attribute: null });
  const lowest = commonAncestor(document, from, to - 1);
  const childHolding = (text: number): number =>
    document.children(lowest).findLast((child) => child <= text) ?? text;
  let [first, last] = [childHolding(from), childHolding(to - 1)];
  for (let level = 0; level < MAX_WRAPPERS; level++) {
    const parent = scope.parent(first);
    const hasTextBefore = parent === NO_NODE || page.firstText(parent) < first;
    const hasTextAfter =
      parent === NO_NODE || page.nearestText(document.after(last), document.after(parent)) !== NO_NODE;
    if (hasTextBefore || hasTextAfter) {
      const isBare = document.isText(first) || first !== last;
      // Words may go on in a link or in bold, but what follows a lone figure in a tag is something else.
      const isFigure = first === last && document.isText(first) && /^[^\p{L}]+$/u.test(page.text(first));
      if (isFigure) add(first, [ANY_ELEMENT]);
      else if (isBare || !breaksLine(document, first)) add(first, [ANY_BLOCK]);
      const next = page.nextSibling(last);
      if (isBare && !isFigure && first === last && next !== NO_NODE && !breaksLine(document, next))
        add(first, [ANY_ELEMENT]);
      if (isBare && hasTextAfter && next !== NO_NODE && !document.isText(next)) add(first, [page.kind(next)]);
      if (isBare && !isFigure && !hasTextAfter) add(first, []);
      if (isBare && lineStart(scope, first) !== first) add(lineStart(scope, first), [ANY_BLOCK]);
      if (isBare && parent !== NO_NODE) add(parent, null);
      break;
    }
    add(parent, null);
    first = last = parent;
  }
  return holders;
}

function lineStart({ page, range }: Scope, node: number): number {
  let start = node;
  for (
    let own = node;
    own >= range.from && !breaksLine(page.document, own);
    own = page.document.previousSibling(own)
  ) {
    if (page.firstText(own) !== NO_NODE) start = own;
  }
  return start;
}

function attributeHolders({ page, range }: Scope, value: string, at: Span | undefined): Holder[] {
  const { document } = page;
  const address = URL.parse(value, page.baseUrl)?.href;
  const holders = nodesIn(
    range,
    (node) => document.isShown(node) && !document.isText(node) && (!at || document.start(node) === at.start),
  ).flatMap((node) => {
    const own = document.attributes(node).map(([name]) => name);
    const names = document.isXml
      ? own
      : [...VALUE_ATTRIBUTES, ...own.filter((name) => name.startsWith('data-'))];
    const attribute = names.find((name) => {
      const text = attributeValue(page, node, name);
      return text && (text === address || answerIn(text, value));
    });
    return attribute === undefined ? [] : [{ node, until: null, attribute }];
  });
  return top(
    holders,
    MAX_OCCURRENCES,
    ({ node, attribute }) => -(attributeValue(page, node, attribute)?.length ?? 0),
  );
}
