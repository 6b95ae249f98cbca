import type { Tag } from './tags.ts';
import type { TreeBuilder } from './TreeBuilder.ts';

const CELL = 1;
const ROW = 2;
const TABLE = 4;
const HEAD_CONTENT = new Set(['title', 'meta', 'link', 'base', 'script', 'style', 'noscript', 'template']);
/** An unclosed list item or link is still closed by the next one from inside these. */
const PERMEABLE_BLOCKS = new Set(['div', 'p', 'address']);

/** Closes and opens what the HTML standard implies before a start tag. */
export function implyTagsBefore(tag: Tag, at: number, tree: TreeBuilder): void {
  if (tree.current.name === 'head' && !HEAD_CONTENT.has(tag.name)) tree.close(at, at);
  if (tag.tableLevel > 0) implyTableTags(tag, at, tree);
  if (tag.closes.length > 0) closeUnclosedSibling(tag, at, tree);
  if (!tag.closesParagraph) return;
  const depth = tree.isOpen(tree.paragraph) ? depthClosedBy(tree.tag(tree.paragraph), tree) : 0;
  if (depth > 0) tree.closeDownTo(depth, at);
  if (tag.isHeading && tree.current.isHeading) tree.close(at, at);
}

/** The depth of the open element that an end tag closes, or 0 if it closes none. */
export function depthClosedBy(tag: Tag, tree: TreeBuilder): number {
  for (let depth = tree.depth - 1; depth > 0; depth--) {
    const open = tree.openTags[depth];
    if (open === tag || (tag.isHeading && open.isHeading)) return depth;
    if (tag.tableLevel > 0 ? open.tableLevel === TABLE : open.isScope) return 0;
  }
  return 0;
}

function closeUnclosedSibling(tag: Tag, at: number, tree: TreeBuilder): void {
  for (let depth = tree.depth - 1; depth > 0; depth--) {
    const open = tree.openTags[depth];
    if (tag.closes.includes(open.name)) return tree.closeDownTo(depth, at);
    if (open.isBlock && !(tag.isBlock && PERMEABLE_BLOCKS.has(open.name))) return;
  }
}

function implyTableTags({ tableLevel }: Tag, at: number, tree: TreeBuilder): void {
  let outermost = 0;
  for (let depth = tree.depth - 1; depth > 0; depth--) {
    const level = tree.openTags[depth].tableLevel;
    if (tableLevel === TABLE && level === CELL) return;
    if (level > tableLevel) {
      tree.closeDownTo(depth + 1, at);
      if (level === TABLE && tableLevel <= ROW) tree.open(tree.tagId('tbody'), at);
      if (level > ROW && tableLevel === CELL) tree.open(tree.tagId('tr'), at);
      return;
    }
    if (level > 0) outermost = depth;
    if (level === TABLE) break;
  }
  if (outermost > 0) tree.closeDownTo(outermost, at);
}
