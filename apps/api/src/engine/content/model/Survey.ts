import type { Document } from '../../html/index.ts';
import { withoutFrame, type Frame } from '../learnFrame.ts';
import { linesOf, proseOf, type Line } from '../linesOf.ts';
import { marksOf } from './marksOf.ts';
import { MARK, NOT_CONTENT } from './marksReader.ts';
import { openGraphOf } from './openGraphOf.ts';
import { LIGHT, OPENING, Outline, weightOf, type Span, type Total } from './Outline.ts';

/** The shares of prose at which text starts to read as an article, and wholly does. A few lines never do. */
const ARTICLE = { from: 0.3, to: 0.6, fewLines: 300 };
/** The weight of the text after the title that tells what sort of page it is. */
const SAMPLE = 2000;

/** What is known of a page before anything is chosen. */
export class Survey extends Outline {
  readonly marks: Uint8Array;
  readonly length: Total;
  /** The length of the lines that are not marked as something other than content. The rest count only those too. */
  readonly text: Total;
  readonly cards: Total;
  /** Prose outside cards. */
  readonly prose: Total;
  readonly weight: Total;
  readonly opening: Span;
  readonly likeArticle: number;
  /** What the page says that it is, such as `article` or `product`. */
  readonly type: string | undefined;

  constructor(document: Document, frame: Frame) {
    super(document, withoutFrame(linesOf(document), frame));
    const marks = (this.marks = marksOf(this));
    const unmarked = (amountOf: (line: Line, isInCard: boolean) => number): Total =>
      this.totalOf((line) =>
        marks[line.holder] & NOT_CONTENT ? 0 : amountOf(line, (marks[line.holder] & MARK.card) !== 0),
      );
    this.length = this.totalOf((line) => line.length);
    this.text = unmarked((line) => line.length);
    this.cards = unmarked((line, isInCard) => (isInCard ? line.length : 0));
    this.prose = unmarked((line, isInCard) => (isInCard ? 0 : proseOf(line)));
    this.weight = unmarked((line, isInCard) => (isInCard ? LIGHT * line.length : weightOf(line)));
    this.opening = this.afterTitle(this.weight, OPENING);
    this.type = openGraphOf(document, 'type')?.toLowerCase();
    this.likeArticle = this.likenessToArticle(this.afterTitle(this.weight, SAMPLE));
  }

  /** From 0, for labels, values and links, to 1, for running text. */
  likenessToArticle(span: Span): number {
    // A short article may have far more headlines than text around it.
    const text = this.text(span) - (this.type === 'article' ? this.cards(span) : 0);
    const share = this.prose(span) / (text + ARTICLE.fewLines);
    return Math.min(1, Math.max(0, (share - ARTICLE.from) / (ARTICLE.to - ARTICLE.from)));
  }
}
