import { ROOT } from '../../html/index.ts';
import { countEach } from '../../statistics.ts';
import { textNodes } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';

/** Tells a page's own texts from the site's, which most of the pages have. */
export class OwnTexts {
  private readonly pages: number;
  private readonly counts: Map<string, number>;

  constructor(pages: PageIndex[]) {
    const phrases = (page: PageIndex): string[] =>
      allTexts(page).flatMap((node) => [page.text(node), labelIn(page.text(node))]);
    this.pages = pages.length;
    this.counts = countEach(pages.length > 1 ? pages.flatMap((page) => [...new Set(phrases(page))]) : []);
  }

  has(text: string): boolean {
    return (this.counts.get(text) ?? 0) <= Math.max(1, this.pages / 2);
  }

  /** How many of the text nodes are the page's own. */
  count(page: PageIndex, nodes: number[]): number {
    return nodes.filter((node) => this.has(page.text(node))).length;
  }
}

export function labelIn(text: string): string {
  return text.split(/[:：]/, 1)[0];
}

export function allTexts({ document }: PageIndex): number[] {
  return textNodes(document, { from: ROOT, to: document.size });
}
