import type { Body } from './Body.ts';
import { MARK } from './marksReader.ts';
import { countOf, overlap, type Box } from './Outline.ts';
import type { Survey } from './Survey.ts';

/** One feature of the model. None reads the words of the page's language. */
export interface Clue<Whole, Part> {
  name: string;
  /** The weight that fitting starts from and is drawn towards. */
  expected: number;
  measure: (whole: Whole, part: Part) => number | boolean;
}

/** A share of less text than this says little. */
const LITTLE_PROSE = 500;
const SENTENCE_END = /[\p{Sentence_Terminal}:："\p{Pf}\p{Pi}]/u;

const shareOf = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

/** What speaks for an element as the page's body. */
export const BOX_CLUES: Clue<Survey, Box>[] = [
  // The body has much of the page's text. The logarithm makes a small share cost more than a large one gains.
  {
    name: 'textHeld',
    expected: 1,
    measure: ({ weight, page }, box) => Math.log(0.02 + shareOf(weight(box), weight(page))),
  },
  // It has most of the running text.
  {
    name: 'proseHeld',
    expected: 2,
    measure: ({ prose, page }, box) => prose(box) / (prose(page) + LITTLE_PROSE),
  },
  // It has what follows the title, which comments and further stories do not, however long they are.
  {
    name: 'openingHeld',
    expected: 2,
    measure: ({ weight, opening }, box) => shareOf(weight(overlap(box, opening)), weight(opening)),
  },
  // It has few menus and sidebars in it.
  { name: 'unmarked', expected: 2, measure: ({ text, length }, box) => shareOf(text(box), length(box)) },
  // Of two elements with the same prose, the smaller is the article. A product or a list is spread wider.
  { name: 'lines', expected: 0, measure: (_, box) => Math.log1p(countOf(box)) },
  // It starts near the title, not above it. A thousand characters count as 1.
  {
    name: 'textAboveTitle',
    expected: -2,
    measure: ({ length, title }, box) => Math.log1p(length(overlap(box, { from: 0, to: title })) / 20) / 4,
  },
  // A text that is set in sections is not one of them.
  { name: 'cutShort', expected: -2, measure: (survey, box) => survey.goesOnAfter(box) },
  // The markup says so.
  { name: 'main', expected: 2, measure: ({ marks }, box) => (marks[box.node] & MARK.main) !== 0 },
];

const marked =
  (mark: number) =>
  (body: Body, at: number): boolean =>
    (body.marksOf(at) & mark) !== 0;

const linkShare = ({ survey: { lines } }: Body, at: number): number => lines[at].linked / lines[at].length;

/** What speaks for a line of the body as content. */
export const LINE_CLUES: Clue<Body, number>[] = [
  // What holds for a line of which nothing else is known.
  { name: 'line', expected: 0, measure: () => 1 },
  // Content is set in one kind of box, and whatever is put into it has a box of its own.
  { name: 'usualPlace', expected: 2, measure: (body, at) => Math.sqrt(body.usualnessOf(at)) },
  // A line that is all link leads elsewhere, while a sentence may well have links in it.
  { name: 'linked', expected: -2, measure: (body, at) => linkShare(body, at) ** 4 * (1 - body.likeList) },
  // Labels and bylines do not end as sentences do.
  {
    name: 'sentence',
    expected: 1,
    measure: ({ survey: { document, lines } }, at) =>
      SENTENCE_END.test(document.source[document.end(lines[at].last) - 1]),
  },
  // Editors write paragraphs, and templates write boxes.
  { name: 'paragraph', expected: 1, measure: marked(MARK.paragraph) },
  // Headings, items, tables, code and quotes are content without being sentences.
  {
    name: 'structure',
    expected: 1,
    measure: (body, at) => (marked(MARK.structure)(body, at) ? 1 - linkShare(body, at) : 0),
  },
  // The markup sets it beside the content.
  { name: 'aside', expected: -3, measure: marked(MARK.tool | MARK.aside | MARK.caption) },
  // Many captions are not marked.
  { name: 'underPicture', expected: -1, measure: (body, at) => body.isUnderPicture(at) },
  // Cards are the content of a list, and lead away from anything else.
  {
    name: 'card',
    expected: -2,
    measure: (body, at) => (marked(MARK.card)(body, at) ? (1 - body.likeList) ** 2 : 0),
  },
  // A row of tools has a label or two that is not marked.
  { name: 'amongAside', expected: -1, measure: (body, at) => body.markedShareAround(at) },
  // Content starts at the title.
  {
    name: 'aboveTitle',
    expected: -3,
    measure: ({ survey, box }, at) => survey.holdsTitle(box) && at < survey.title,
  },
  // Before an article's first paragraph stand its date and its tools.
  { name: 'beforeProse', expected: -1, measure: ({ core }, at) => at < core.from },
  // After its last stand tags, appeals and more to read. A list or a table there still belongs to it.
  {
    name: 'afterProse',
    expected: -1,
    measure: (body, at) => at >= body.core.to && !marked(MARK.structure)(body, at),
  },
];
