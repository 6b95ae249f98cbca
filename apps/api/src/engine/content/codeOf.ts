import { decodeText, ROOT, type Document } from '../html/index.ts';

const COMMENT_OR_TAG = /<!--[^]*?(?:-->|$)|<[^>]*>?/g;
const LANGUAGE = /(?<!\S)(?:language|lang|highlight(?:-source)?)-(?!default|none)([\w+#]+)(?!\S)/;

/** The text of a `pre` with its whitespace, which has no nodes and so is read from the source between them. */
export function codeOf(document: Document, pre: number): string {
  const lines = [''];
  const write = (text: string): void => {
    const [rest, ...further] = text.split(/\r\n?|\n/);
    lines[lines.length - 1] += rest;
    for (const line of further) lines.push(line);
  };
  const writeGap = (start: number, end: number): void => {
    if (start < end) write(decodeText(document.source.slice(start, end).replace(COMMENT_OR_TAG, '')));
  };
  const visit = (node: number): void => {
    if (document.isText(node)) return write(document.decoded(node));
    if (document.isOpaque(node) || !document.isShown(node)) return;
    if (document.name(node) === 'br') return write('\n');
    if (document.isBlock(node) && lines[lines.length - 1] !== '') write('\n');
    let at = document.contentStart(node);
    for (const child of document.children(node)) {
      writeGap(at, document.start(child));
      visit(child);
      at = document.end(child);
    }
    writeGap(at, document.contentEnd(node));
  };
  visit(pre);
  return lines
    .join('\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^\s*\n/, '')
    .trimEnd();
}

/** The language that a class names on a `pre`, on the `code` in it, or on the two boxes that highlighters put around it. */
export function languageOf(document: Document, pre: number): string | undefined {
  const parent = document.parent(pre);
  return [pre + 1, pre, parent, document.parent(parent)]
    .filter((node) => node > ROOT && (node <= pre || document.contains(pre, node)))
    .map((node) => LANGUAGE.exec(document.attribute(node, 'class') ?? '')?.[1])
    .find((language) => language !== undefined);
}
