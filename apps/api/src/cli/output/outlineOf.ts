import type { Topic } from '../../engine/hierarchy/index.ts';
import type { TableRow } from '../../tables/cells.ts';

export const OUTLINE_HEADERS = ['topic', 'url', 'confidence'];

/** Deeper topics are drawn at this depth, so that a long chain of pages does not fill the screen with lines. */
const MAX_INDENT = 3 * 20;

/** The tree drawn for people, with addresses shortened to their part below the root's folder. */
export function* outlineOf(topics: Topic[]): Generator<TableRow> {
  const children = new Map<string | null, Topic[]>();
  for (const topic of topics) {
    if (!children.has(topic.parent)) children.set(topic.parent, []);
    children.get(topic.parent)?.push(topic);
  }

  const stack = (children.get(null) ?? []).map((topic) => ({ topic, branch: '', indent: '' }));
  const folder = stack[0]?.topic.url.replace(/[^/]*$/, '');
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { topic, branch, indent } = next;
    const url = (branch && topic.url.startsWith(folder) && topic.url.slice(folder.length)) || topic.url;
    yield { topic: branch + (topic.title ?? url), url, confidence: topic.confidence?.toFixed(2) ?? null };

    for (const [index, child] of (children.get(topic.url) ?? []).toReversed().entries()) {
      const [own, below] = index === 0 ? ['└─ ', '   '] : ['├─ ', '│  '];
      stack.push({ topic: child, branch: indent + own, indent: (indent + below).slice(0, MAX_INDENT) });
    }
    // Two pages can have one address, and their children are drawn once.
    children.delete(topic.url);
  }
}
