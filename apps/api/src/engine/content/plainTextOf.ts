import { collapseWhitespace, NO_NODE, type Document } from '../html/index.ts';
import { codeOf } from './codeOf.ts';
import { Excerpt } from './Excerpt.ts';
import { gridOf } from './gridOf.ts';

/** What may part two pieces of text. Where several apply, the later in this list does. */
const GAPS = ['', ' ', '\n', '\n\n'];
const [SPACE, LINE, PARAGRAPH] = [1, 2, 3];
const LINES = new Set(['br', 'li', 'dt', 'dd', 'tr', 'td', 'th']);

/** Nodes, in document order, as text with an empty line between paragraphs, and a tab between the cells of a row. */
export function plainTextOf(document: Document, nodes: readonly number[]): string {
  if (nodes.length === 0) return '';
  const excerpt = new Excerpt(document, nodes);
  let text = '';
  let gap = 0;
  const write = (piece: string): void => {
    if (piece === '') return;
    text += text === '' ? piece : GAPS[gap] + piece;
    gap = 0;
  };
  const cellOf = (cell: number): string =>
    cell === NO_NODE ? '' : collapseWhitespace(plainTextOf(document, excerpt.leavesOf(cell)));
  const visit = (node: number): void => {
    if (!document.isShown(node)) return;
    if (document.isText(node)) {
      gap = Math.max(gap, document.isOnNewLine(node) ? LINE : document.isSpaced(node) ? SPACE : 0);
      return write(collapseWhitespace(document.decoded(node)));
    }
    const name = document.name(node);
    const edge = !document.isBlock(node) ? 0 : LINES.has(name) ? LINE : PARAGRAPH;
    const grid = name === 'table' ? gridOf(excerpt, node) : undefined;
    gap = Math.max(gap, edge);
    if (name === 'pre') write(codeOf(document, node));
    else (grid?.rest ?? excerpt.children(node)).forEach(visit);
    for (const row of grid?.rows ?? []) {
      gap = Math.max(gap, LINE);
      write(row.map(cellOf).join('\t').trimEnd());
    }
    gap = Math.max(gap, edge);
  };
  visit(excerpt.root);
  return text;
}
