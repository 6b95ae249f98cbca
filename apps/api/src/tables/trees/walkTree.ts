import { cellText } from '../cells.ts';

export interface TreeTopic {
  url: string;
  parent: string | null;
  title: string | null;
  /** What an outline calls it, if not by its title. */
  label?: string | null;
  confidence: number | null;
}

/** One line of an outline. */
export interface TreeLine<Topic = TreeTopic> {
  topic: Topic;
  depth: number;
  /** No sibling comes after it. */
  isLast: boolean;
}

/** Deeper topics are indented no further, or a long chain of pages would fill a file with white space. */
export const MAX_LEVELS = 50;

/** Each topic and then those under it, siblings in the order given. It keeps its own stack, so any depth will do. */
export function* walkTree<Topic extends TreeTopic>(topics: Topic[]): Generator<TreeLine<Topic>> {
  const children = new Map<string | null, Topic[]>();
  for (const topic of topics) {
    if (!children.has(topic.parent)) children.set(topic.parent, []);
    children.get(topic.parent)?.push(topic);
  }

  const stack: TreeLine<Topic>[] = [];
  const pushChildren = (url: string | null, depth: number): void => {
    children
      .get(url)
      ?.reverse()
      .forEach((topic, index) => stack.push({ topic, depth, isLast: index === 0 }));
    // Two pages can have one address, and their children are given once.
    children.delete(url);
  };
  pushChildren(null, 0);
  for (let line = stack.pop(); line; line = stack.pop()) {
    yield line;
    pushChildren(line.topic.url, line.depth + 1);
  }
}

/** What to call a topic. */
export function labelOf({ label, title, url }: TreeTopic): string {
  return label || title || url;
}

/** Text that stays on its line, and holds nothing that a terminal obeys or that XML cannot hold. */
export function oneLine(text: string): string {
  return cellText(text.replace(/[\s\u202A-\u202E\u2066-\u2069]+/g, ' '));
}

export function indentOf(depth: number): string {
  return '  '.repeat(Math.min(depth, MAX_LEVELS));
}
