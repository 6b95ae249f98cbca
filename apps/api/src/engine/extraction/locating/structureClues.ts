import { attributeNames, htmlTag, NO_NODE } from '../../html/index.ts';
import { followsGap } from '../page/runs.ts';
import { isCell } from '../page/TableGrid.ts';
import { remembering } from '../../remembering.ts';
import type { ClueTest } from './clueKinds.ts';
import type { Scope } from './Scope.ts';

/** How many marks of a node and its nearest ancestors are clues. */
const MAX_MARKS = 10;
const MAX_RANKED_MARKS = 3;
/** Attributes that older sites use where newer ones have classes. */
const STYLING_ATTRIBUTES = [
  'style',
  'size',
  'color',
  'align',
  'width',
  'bgcolor',
  'colspan',
  'rel',
  'target',
];
const TELLING_ATTRIBUTES = attributeNames(['href', ...STYLING_ATTRIBUTES]);
const MAX_ATTRIBUTE_LENGTH = 60;
const MAX_CHILDREN = 6;

/** The tags from the top of the scope down to the node: `li>h2>a`. */
export function readPath(scope: Scope, node: number): string[] {
  return [below(scope, 'path', node) + scope.page.document.name(node)];
}

/** The path with each node's rank among its like: `li[1]>p[2]`. */
export function readPosition(scope: Scope, node: number): string[] {
  return [below(scope, 'position', node) + rankedName(scope, node)];
}

/** The parent's position, which all the items of a list share: `div[2]>ul[1]>li`. */
export function readContainer(scope: Scope, node: number): string[] {
  return [below(scope, 'position', node) + scope.page.document.name(node)];
}

/** The line of its parent that the node opens, whether it is text or a tag. */
export function readLine(scope: Scope, node: number): string[] {
  const line = scope.page.document.isBlock(node) ? 0 : scope.line(node);
  return line === 0 ? [] : [`${below(scope, 'position', node)}line ${line}`];
}

/** A class or an id on the node or above it, and the tags from there down: `.price>span`. */
export function readMarks(scope: Scope, node: number): string[] {
  return inherit(scope, 'mark', node, () => scope.page.document.name(node), MAX_MARKS);
}

export function readRankedMarks(scope: Scope, node: number): string[] {
  return inherit(scope, 'rankedMark', node, () => rankedName(scope, node), MAX_RANKED_MARKS);
}

/** The node's own name, and its parent's. */
export function readTag(scope: Scope, node: number): string[] {
  const { document } = scope.page;
  return [document.name(node), `${document.name(document.parent(node))}>${document.name(node)}`];
}

/** Its place from the end, which an optional node before it does not move. */
export function readRankFromEnd(scope: Scope, node: number): string[] {
  const parent = scope.parent(node);
  if (parent === NO_NODE) return [];
  const step = `${scope.page.document.name(node)}[-${scope.page.rankFromEnd(node)}]`;
  return [`${scope.page.kind(parent)}>${step}`];
}

export function readPreviousSibling(scope: Scope, node: number): string[] {
  const previous = scope.page.document.previousSibling(node);
  const own = sibling(scope, node, previous >= scope.range.from ? previous : NO_NODE);
  return followsGap(scope.page, node) ? [own, 'a gap'] : [own];
}

export function readNextSibling(scope: Scope, node: number): string[] {
  const next = scope.page.nextSibling(node);
  return [sibling(scope, node, next < scope.range.to ? next : NO_NODE)];
}

export function readChildren({ page }: Scope, node: number): string[] {
  const { document } = page;
  const kinds: string[] = [];
  const after = document.after(node);
  for (let child = node + 1; child < after && kinds.length < MAX_CHILDREN; child = document.after(child)) {
    kinds.push(page.kind(child));
  }
  return kinds.length === 0 ? [] : [`${document.name(node)}(${kinds.join(' ')})`];
}

/** Styling, and the kind of page that a link leads to. */
export function readAttributes({ page: { document } }: Scope, node: number): string[] {
  const values: string[] = [];
  for (const name of document.namesAmong(node, TELLING_ATTRIBUTES)) {
    const value = document.attribute(node, name) ?? '';
    if (name === 'href') values.push(`href=${linkFamily(value)}`);
    else if (value.length <= MAX_ATTRIBUTE_LENGTH) values.push(`${document.name(node)} ${name}=${value}`);
  }
  return values;
}

export const pathTest = remembering((path): ClueTest => {
  const steps = stepsOf(path);
  return (scope, node) => ascend(scope, node, steps, 0) === NO_NODE;
});

export const markTest = remembering((route): ClueTest => {
  const steps = stepsOf(route);
  return (scope, node) => {
    const top = ascend(scope, node, steps, 1);
    return top !== undefined && top !== NO_NODE && scope.page.marks(top).includes(steps[0].name);
  };
});

/** The node above the steps from `first` on, if they lead down to this one. */
function ascend(scope: Scope, node: number, steps: Step[], first: number): number | undefined {
  let above = node;
  for (let index = steps.length - 1; index >= first; index--) {
    const { name, rank } = steps[index];
    if (
      above === NO_NODE ||
      scope.page.document.name(above) !== name ||
      (rank > 0 && scope.rank(above) !== rank)
    )
      return undefined;
    above = scope.parent(above);
  }
  return above;
}

export function seekPath(scope: Scope, path: string): number[] {
  return descend(scope, [NO_NODE], stepsOf(path));
}

/** Only a tag inside its own like is worth a search: it finds records that unclosed tags have nested. */
export function seekTag({ page: { document } }: Scope, value: string): number[] {
  const [parent, name] = value.split('>');
  return parent === name ? document.elements(name) : [];
}

export function seekMark(scope: Scope, route: string): number[] {
  return descend(scope, scope.marked(route.split('>', 1)[0]), stepsOf(route).slice(1));
}

function descend(scope: Scope, starts: number[], steps: Step[]): number[] {
  const { document } = scope.page;
  let nodes = starts;
  for (const { name, rank } of steps) {
    const next: number[] = [];
    for (const node of nodes) {
      const after = node === NO_NODE ? scope.range.to : document.after(node);
      let seen = 0;
      for (let child = node === NO_NODE ? scope.range.from : node + 1; child < after;) {
        if (document.name(child) === name) {
          if (rank === 0 || (isCell(document, child) ? scope.rank(child) : ++seen) === rank) next.push(child);
        }
        child = document.after(child);
      }
    }
    nodes = next;
  }
  return nodes;
}

interface Step {
  name: string;
  /** 0 is any. */
  rank: number;
}

const stepsOf = remembering((route: string): Step[] =>
  route.split('>').map((step) => {
    const [, name = step, rank = 0] = /^(.*)\[(\d+)\]$/.exec(step) ?? [];
    // The very string that pages have for the tag, since comparing it with a copy takes longer.
    return { name: htmlTag(name).name, rank: Number(rank) };
  }),
);

function below(scope: Scope, kind: 'path' | 'position', node: number): string {
  const parent = scope.parent(node);
  return parent === NO_NODE ? '' : `${scope.read(kind, parent)[0]}>`;
}

function inherit(
  scope: Scope,
  kind: 'mark' | 'rankedMark',
  node: number,
  step: () => string,
  most: number,
): string[] {
  const parent = scope.parent(node);
  const routes = scope.page.marks(node).slice(0, most);
  const above = parent === NO_NODE ? [] : scope.read(kind, parent);
  const last = above.length > 0 ? `>${step()}` : '';
  for (let i = 0; i < above.length && routes.length < most; i++) routes.push(above[i] + last);
  return routes;
}

function rankedName(scope: Scope, node: number): string {
  return `${scope.page.document.name(node)}[${scope.rank(node)}]`;
}

function sibling({ page }: Scope, node: number, other: number): string {
  const parent = page.document.name(page.document.parent(node));
  return other === NO_NODE ? `${parent}>(none) ${page.document.name(node)}` : `${parent}>${page.kind(other)}`;
}

/** `/author/ann-lee` and `member.php?u=7` belong to the families `/author/` and `member.php?u`. */
function linkFamily(href: string): string {
  const local = href.slice(0, MAX_ATTRIBUTE_LENGTH * 2).replace(/^(?:https?:)?\/\/[^/]*/, '');
  return (/^[./]*[^/?#:]*(?:[/:#]|\?[^=&]*)/.exec(local)?.[0] ?? '').replace(/\d+/g, '9');
}
