import type { Delete, Emphasis, Image, InlineCode, Link, PhrasingContent, Strong, Text } from 'mdast';
import { append, withWritableStyles } from './withWritableStyles.ts';

export type Leaf = Image | InlineCode | Text;
export type Wrapper = Delete | Emphasis | Link | Strong;
export type Gap = 'none' | 'space' | 'break';

/**
 * The content of one paragraph, heading or cell, built from left to right. Markdown cannot start or end a style
 * with a space, nor put two alike side by side. So a gap goes outside the wrappers, and neighbours share them.
 */
export class Phrases {
  private readonly children: PhrasingContent[] = [];
  private readonly open: Wrapper[] = [];

  /** `wrappers` are empty patterns, outermost first. */
  add(leaf: Leaf, wrappers: readonly Wrapper[], gap: Gap): void {
    const { open } = this;
    let shared = 0;
    while (shared < open.length && shared < wrappers.length && isAlike(open[shared], wrappers[shared]))
      shared++;
    open.length = shared;
    if (gap !== 'none' && this.children.length > 0) {
      const isInCode =
        shared === wrappers.length &&
        leaf.type === 'inlineCode' &&
        this.innermost().at(-1)?.type === leaf.type;
      append(
        this.innermost(),
        gap === 'break' ? { type: gap } : { type: isInCode ? 'inlineCode' : 'text', value: ' ' },
      );
    }
    for (const pattern of wrappers.slice(shared)) {
      const wrapper = { ...pattern, children: [] };
      this.innermost().push(wrapper);
      open.push(wrapper);
    }
    append(this.innermost(), leaf);
  }

  /** Gives what was added, and starts afresh. */
  take(): PhrasingContent[] {
    this.open.length = 0;
    return withWritableStyles(this.children.splice(0));
  }

  private innermost(): PhrasingContent[] {
    return this.open.at(-1)?.children ?? this.children;
  }
}

function isAlike(a: Wrapper, b: Wrapper): boolean {
  return a.type === 'link' && b.type === 'link' ? a.url === b.url : a.type === b.type;
}
