import { ROOT } from '../../html/index.ts';
import { hashOf } from '../linesOf.ts';
import { MARK, NOT_CONTENT } from './marksReader.ts';
import type { Box, Span } from './Outline.ts';
import type { Survey } from './Survey.ts';

/** The elements that lay a page out. Lists and quotes do not: they are in the same place as the text around them. */
const LAYOUT = new Set(['div', 'section', 'article', 'aside', 'header', 'footer', 'figure', 'form', 'nav']);
/** A line of the core has this much prose, in a place that is this usual. */
const CORE = { prose: 80, usualness: 0.2 };
/** A picture and its caption have no more lines than this. */
export const MAX_FIGURE_LINES = 3;

/** The element that is chosen as a page's body, and what its lines are compared with. */
export class Body {
  readonly survey: Survey;
  readonly box: Box;
  /** The lines to judge: its own, and those between the title and it, where a summary or a price often stands. */
  readonly span: Span;
  /** From its first paragraph of prose to its last. */
  readonly core: Span;
  readonly likeArticle: number;
  /** The share of its text that is in cards. The page of a product or an article is no list, however many others it offers. */
  readonly likeList: number;
  /** For each of its lines, the weight of the text in the same kind of place, where the commonest kind has 1. */
  private readonly usualness: number[];

  constructor(survey: Survey, box: Box) {
    const { title } = survey;
    this.survey = survey;
    this.box = box;
    this.span = { from: title >= 0 && title < box.to ? Math.min(title + 1, box.from) : box.from, to: box.to };
    this.likeArticle = survey.likenessToArticle(this.span);
    const isNoList =
      survey.type === 'product' || (survey.declaresArticle && survey.prose(survey.opening) > 0);
    this.likeList = isNoList ? 0 : survey.cards(box) / (survey.text(box) || 1);
    this.usualness = usualnessIn(survey, box);
    const isCore = (at: number): boolean =>
      survey.prose({ from: at, to: at + 1 }) >= CORE.prose && this.usualnessOf(at) > CORE.usualness;
    const core = (this.core = { from: survey.holdsTitle(box) ? title + 1 : box.from, to: box.to });
    while (core.from < core.to && !isCore(core.from)) core.from++;
    while (core.to > core.from && !isCore(core.to - 1)) core.to--;
  }

  /** Its lines that may be content, in order. */
  candidates(): number[] {
    const candidates: number[] = [];
    for (let at = this.span.from; at < this.span.to; at++) {
      if (at !== this.survey.title && !(this.marksOf(at) & MARK.control)) candidates.push(at);
    }
    return candidates;
  }

  usualnessOf(at: number): number {
    return at < this.box.from ? 0 : this.usualness[at - this.box.from];
  }

  /** A line's marks. Those that set the body itself aside say nothing of one line in it. */
  marksOf(at: number): number {
    const { marks, lines } = this.survey;
    return marks[lines[at].holder] & ~(marks[this.box.node] & NOT_CONTENT);
  }

  /** How much is marked of the nearest element that holds a line together with others. */
  markedShareAround(at: number): number {
    const { survey } = this;
    let node = survey.lines[at].holder;
    while (node > ROOT && survey.linesIn(node) < 2) node = survey.document.parent(node);
    const group = survey.boxOf(node);
    return 1 - survey.text(group) / survey.length(group);
  }

  /** Whether a line follows a picture, with which it shares a small element. */
  isUnderPicture(at: number): boolean {
    const { document, lines } = this.survey;
    const { first, holder } = lines[at];
    const before = at > 0 ? lines[at - 1].last : 0;
    let picture = first;
    while (picture > before && document.name(picture) !== 'img') picture--;
    if (picture === before) return false;
    let figure = holder;
    while (figure > picture) figure = document.parent(figure);
    return figure !== holder && this.survey.linesIn(figure) <= MAX_FIGURE_LINES;
  }
}

/** A kind of place is the path of layout elements that leads to it, each by its tag and first class. */
function usualnessIn(survey: Survey, box: Box): number[] {
  const { document } = survey;
  const paths = new Int32Array(document.after(box.node) - box.node);
  for (let node = box.node + 1; node < document.after(box.node); node++) {
    const [name, outer] = [document.name(node), paths[document.parent(node) - box.node]];
    const step =
      LAYOUT.has(name) && name + (document.attribute(node, 'class')?.match(/^[^\s\d]*/)?.[0] ?? '');
    paths[node - box.node] = step ? hashOf(step, outer) : outer;
  }
  const places = survey.lines
    .slice(box.from, box.to)
    .map(({ holder }) => paths[Math.max(0, holder - box.node)]);
  const weights = new Map<number, number>();
  let most = 1;
  places.forEach((place, index) => {
    const weight =
      (weights.get(place) ?? 0) + survey.weight({ from: box.from + index, to: box.from + index + 1 });
    weights.set(place, weight);
    most = Math.max(most, weight);
  });
  return places.map((place) => (weights.get(place) ?? 0) / most);
}
