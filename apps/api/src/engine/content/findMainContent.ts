import { ROOT, type Document } from '../html/index.ts';
import { nodesBetween } from './Excerpt.ts';
import type { Frame } from './learnFrame.ts';
import { linesOf } from './linesOf.ts';

export interface ContentOptions {
  /** What the site's template repeats, from `learnFrame`. */
  frame?: Frame;
}

/** A line shorter than this counts against the element that holds it. */
const SHORT_LINE = 30;

/** The nodes of a page's main content, without its title. They are in document order, and none holds another. */
export function findMainContent(document: Document, options: ContentOptions = {}): number[] {
  const frame = new Set(options.frame);
  const gains = new Float64Array(document.size);
  for (const line of linesOf(document)) {
    const own = frame.has(line.key) ? 0 : line.length - line.linked;
    gains[line.holder] += own - line.linked - SHORT_LINE;
  }
  let body = ROOT;
  for (let node = document.size - 1, best = 0; node > ROOT; node--) {
    gains[document.parent(node)] += gains[node];
    if (gains[node] > best) [body, best] = [node, gains[node]];
  }
  const [title] = document.elements('h1', body);
  return nodesBetween(document, title === undefined ? body : document.after(title), document.after(body));
}
