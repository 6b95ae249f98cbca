import { NO_NODE } from '../../html/index.ts';
import { isCell } from '../page/TableGrid.ts';
import type { Scope } from './Scope.ts';
import { readAttributes } from './structureClues.ts';

/** What may stand between the values of one field. */
export const BETWEEN_ITEMS = /^(?:[,;、，|/·•&]|,? ?and)$/;
/** Elements of which even two in a row are a list. Others need a class. */
export const USUAL_ITEMS = new Set(['li', 'a', 'dd']);
/** How far above a value the element may be that repeats, as the `li` around a link does. */
const ITEM_LEVELS = 3;

/** A node, and those that follow it as further items of its list: built alike, with only a separator between. */
export function withTwins(scope: Scope, node: number): number[] {
  const { page } = scope;
  const { document } = page;
  for (let item = node, level = 0; level < ITEM_LEVELS; level++) {
    const twins = twinsOf(scope, item, node - item);
    if (twins.length > 0) return [node, ...twins];
    const parent = scope.parent(item);
    if (parent === NO_NODE || parent !== item - 1 || document.after(parent) !== document.after(item)) break;
    item = parent;
  }
  return [node];
}

/** The value lies `depth` nodes into each item. */
function twinsOf(scope: Scope, item: number, depth: number): number[] {
  const { page, range } = scope;
  const { document } = page;
  const twins: number[] = [];
  const isJoint = (node: number): boolean =>
    document.name(node) === 'br' || (document.after(node) - node <= 2 && BETWEEN_ITEMS.test(page.text(node)));
  const buildOf = (own: number): string =>
    [page.kind(own), page.kind(own + depth), ...readAttributes(scope, own + depth)].join();
  let isJoined = false;
  for (
    let next = page.nextSibling(item);
    next !== NO_NODE && next < range.to;
    next = page.nextSibling(next)
  ) {
    if (!document.isShown(next)) continue;
    if (isJoint(next)) {
      isJoined ||= document.name(next) !== 'br';
      continue;
    }
    const name = document.name(item);
    if (document.name(next) !== name || document.isText(item) || isCell(document, item)) break;
    if (!isJoined && !USUAL_ITEMS.has(name) && page.kind(item) === name) break;
    if (next + depth >= document.after(next) || buildOf(next) !== buildOf(item)) break;
    twins.push(next + depth);
  }
  return twins;
}
