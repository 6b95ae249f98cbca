import { ROOT, type Document } from '../../../engine/html/index.ts';

/** The elements that hold what a site puts around all its pages. */
export const FRAME = new Set(['header', 'nav', 'aside', 'footer', 'dialog']);

export interface Text {
  words: string;
  /** The markup around it. */
  place: string;
  /** The address of the link that it is in. */
  link?: string;
  isInFrame: boolean;
  isInMain: boolean;
}

export function textsOf(document: Document): Text[] {
  const markupOf = (node: number): string =>
    `${document.name(node)}.${document.attribute(node, 'class')?.replace(/\d+/g, '') ?? ''}`;
  const texts: Text[] = [];
  let [frameEnd, mainEnd, linkEnd] = [0, 0, 0];
  let href: string | undefined;
  for (let node = ROOT + 1; node < document.size; node++) {
    const name = document.name(node);
    if (name === 'title' && !document.isXml) node = document.after(node) - 1;
    else if (FRAME.has(name)) frameEnd = Math.max(frameEnd, document.after(node));
    else if (name === 'main') mainEnd = document.after(node);
    else if (name === 'a') [linkEnd, href] = [document.after(node), document.attribute(node, 'href')];
    else if (document.isText(node)) {
      const [words, parent] = [document.rawContent(node).trim(), document.parent(node)];
      const place = parent === ROOT ? '' : `${markupOf(document.parent(parent))} ${markupOf(parent)}`;
      if (words)
        texts.push({
          words,
          place,
          link: node < linkEnd ? href : undefined,
          isInFrame: node < frameEnd,
          isInMain: node < mainEnd,
        });
    }
  }
  return texts;
}
