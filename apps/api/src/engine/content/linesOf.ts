import { NO_NODE, ROOT, type Document } from '../html/index.ts';

/** A run of text with no line break in it: a paragraph, a heading, an item, a cell. A block of code is one line. */
export interface Line {
  /** Its first and last text nodes. */
  first: number;
  last: number;
  /** The innermost block element around it. */
  block: number;
  length: number;
  /** How much of the length is in links. */
  linked: number;
}

export function linesOf(document: Document): Line[] {
  const lines: Line[] = [];
  const blocks = new Int32Array(document.size);
  let [linkEnd, codeEnd, code] = [ROOT, ROOT, NO_NODE];
  let line: Line | undefined;
  for (let node = ROOT + 1; node < document.size; node++) {
    if (!document.isText(node)) {
      const name = document.name(node);
      if (name === 'title') node = document.after(node) - 1;
      else if (name === 'a') linkEnd = document.after(node);
      else if (name === 'pre' && node >= codeEnd) [code, codeEnd] = [node, document.after(node)];
      blocks[node] = document.isBlock(node) ? node : blocks[document.parent(node)];
      continue;
    }
    const block = node < codeEnd ? code : blocks[document.parent(node)];
    if (!line || (node < codeEnd ? line.block !== code : document.isOnNewLine(node))) {
      line = { first: node, last: node, block, length: 0, linked: 0 };
      lines.push(line);
    }
    const length = document.end(node) - document.start(node);
    line.last = node;
    line.length += length;
    if (node < linkEnd) line.linked += length;
  }
  return lines;
}
