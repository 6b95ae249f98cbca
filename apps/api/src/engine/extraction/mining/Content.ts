import { HEADINGS, NO_NODE, ROOT } from '../../html/index.ts';
import { countEach } from '../../statistics.ts';
import { textNodes, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isInRunningText } from '../page/runs.ts';
import { isFrame } from './isFrame.ts';

/** What text counts for in the parts of a page that frame its content, or that are not shown. */
const FRAME_WEIGHT = 0.2;
/** An `article` of no more nodes than this is no menu, even if it is all links. */
const LARGEST_TEASER = 30;
/** A Chinese or Japanese character says about as much as this many letters. */
const IDEOGRAPH_LETTERS = 2.5;
/** The number of things behind a link or a filter. */
const TALLY = /^[([]\d[\d.,]*[)\]]$/;
/** A price, a date or a time, in a text too short to be prose. */
const FIGURE = /\p{Sc} ?\d|\d ?\p{Sc}|\d[-/.:,]\d\d|\b(19|20)\d\d\b/u;
const LONGEST_FIGURE = 80;
const IDEOGRAPHS = /[぀-鿿]/;

/** How much any range of a page has to say, each answer in constant time. */
export class Content {
  private readonly amounts: Float64Array;
  private readonly linked: Float64Array;
  private readonly pieces: Float64Array;
  private readonly texts: Float64Array;
  private readonly links: Float64Array;
  private readonly figures: Float64Array;

  /** `discountsFrame` is for when nobody has said where to look. */
  constructor(page: PageIndex, discountsFrame: boolean) {
    const { document } = page;
    const repeats = countEach(
      textNodes(document, { from: ROOT, to: document.size }).map((node) => page.text(node)),
    );
    [this.amounts, this.linked, this.pieces, this.texts, this.links, this.figures] = [0, 1, 2, 3, 4, 5].map(
      () => new Float64Array(document.size + 1),
    );
    // A filter's label is clicked as a link is.
    const isLink = (node: number): boolean => document.name(node) === 'a' || document.name(node) === 'label';
    let [frameEnd, linkEnd, sentenceEnd, articleEnd] = [0, 0, 0, 0];
    for (let node = ROOT; node < document.size; node++) {
      let [amount, piece, figure] = [0, 0, 0];
      if (node >= sentenceEnd && isInRunningText(document, node)) sentenceEnd = document.after(node) + 1;
      if (document.isText(node)) {
        const text = page.text(node);
        const isControl =
          discountsFrame && (/^(option|textarea)$/.test(document.name(node - 1)) || TALLY.test(text));
        figure = Number(text.length <= LONGEST_FIGURE && FIGURE.test(text));
        piece = !isControl && /[\p{L}\d]/u.test(text) ? 1 / Math.sqrt(repeats.get(text) ?? 1) : 0;
        amount =
          piece *
          text.length *
          (IDEOGRAPHS.test(text) ? IDEOGRAPH_LETTERS : 1) *
          (node < frameEnd ? FRAME_WEIGHT : 1);
        if (node < sentenceEnd && !document.isOnNewLine(node)) piece = 0;
      } else if (document.name(node) === 'article' && document.after(node) - node <= LARGEST_TEASER) {
        articleEnd = Math.max(articleEnd, document.after(node));
      } else if (isLink(node) && node >= articleEnd && !holdsHeading(page, node)) {
        linkEnd = Math.max(linkEnd, document.after(node));
      } else if (discountsFrame && node >= frameEnd && isFrame(page, node)) {
        frameEnd = document.after(node);
      }
      this.amounts[node + 1] = this.amounts[node] + amount;
      this.linked[node + 1] = this.linked[node] + (node < linkEnd ? amount : 0);
      this.pieces[node + 1] = this.pieces[node] + piece;
      this.texts[node + 1] = this.texts[node] + Math.ceil(piece);
      this.links[node + 1] = this.links[node] + Number(isLink(node) && page.firstText(node) !== NO_NODE);
      this.figures[node + 1] = this.figures[node] + figure;
    }
  }

  /** In characters. Text that the page repeats counts for less, as it is probably template. */
  amountIn({ from, to }: NodeRange): number {
    return this.amounts[to] - this.amounts[from];
  }

  linkedIn({ from, to }: NodeRange): number {
    return this.linked[to] - this.linked[from];
  }

  /** The number of links with text. */
  linksIn({ from, to }: NodeRange): number {
    return this.links[to] - this.links[from];
  }

  hasFigure({ from, to }: NodeRange): boolean {
    return this.figures[to] > this.figures[from];
  }

  textsIn({ from, to }: NodeRange): number {
    return this.texts[to] - this.texts[from];
  }

  /** The number of separate texts, with those that the page repeats discounted. */
  piecesIn({ from, to }: NodeRange): number {
    return this.pieces[to] - this.pieces[from];
  }
}

/** A link around a picture and a heading is a product's tile, and no item of a menu. */
function holdsHeading({ document }: PageIndex, link: number): boolean {
  return document.children(link).some((child) => HEADINGS.includes(document.name(child)));
}
