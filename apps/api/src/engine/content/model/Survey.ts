import { declaredBy } from '../../declared/index.ts';
import type { Document } from '../../html/index.ts';
import { withoutFrame, type Frame } from '../learnFrame.ts';
import { levelOf, linesOf, proseOf, type Line } from '../linesOf.ts';
import { marksOf } from './marksOf.ts';
import { MARK, NOT_CONTENT } from './marksReader.ts';
import { openGraphOf } from './openGraphOf.ts';
import { LIGHT, OPENING, Outline, weightOf, type Span, type Total } from './Outline.ts';

/** The shares of prose at which text starts to read as an article, and wholly does. A few lines never do. */
const ARTICLE = { from: 0.3, to: 0.6, fewLines: 300, ifDeclared: 0.5 };
/** The weight of the text after the title that tells what sort of page it is. */
const SAMPLE = 2000;
/** So many short lines may part two paragraphs of one text. */
const NEAR = 6;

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
  /** Many lists call themselves an article as well, but they declare none or several. */
  readonly declaresArticle: boolean;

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
    this.declaresArticle = this.type === 'article' && declaresOneArticle(document);
    this.likeArticle = this.likenessToArticle(this.afterTitle(this.weight, SAMPLE));
  }

  /** From 0, for labels, values and links, to 1, for running text. */
  likenessToArticle(span: Span): number {
    // A short article may have far more headlines than text around it.
    const text = this.text(span) - (this.type === 'article' ? this.cards(span) : 0);
    const share = this.prose(span) / (text + ARTICLE.fewLines);
    const least = this.declaresArticle ? ARTICLE.ifDeclared : 0;
    return Math.min(1, Math.max(least, (share - ARTICLE.from) / (ARTICLE.to - ARTICLE.from)));
  }

  /** Whether the first prose after a box is set just as its last is, with no top heading between them. */
  goesOnAfter({ from, to }: Span): boolean {
    const { document, lines } = this;
    const isProse = (at: number): boolean =>
      this.prose({ from: at, to: at + 1 }) > 0 && levelOf(document, lines[at]) === 0;
    let [last, next] = [to - 1, to];
    while (last > Math.max(from, to - NEAR) && !isProse(last)) last--;
    while (next < Math.min(lines.length - 1, to + NEAR) && !isProse(next)) {
      if (levelOf(document, lines[next++]) === 1) return false;
    }
    if (next >= lines.length || !isProse(last) || !isProse(next)) return false;
    const [one, other] = [last, next].map((at) =>
      document.attribute(document.parent(lines[at].holder), 'class'),
    );
    return Boolean(one) && one === other;
  }
}

/** It may do so twice, in two syntaxes. */
function declaresOneArticle(document: Document): boolean {
  const { things } = declaredBy(document);
  const { length } = things.filter(({ thing }) =>
    thing.types.some((type) => /(?:Article|BlogPosting)$/.test(type)),
  );
  return length === 1 || length === 2;
}
