import { addTo } from '../../collections.ts';
import { ROOT } from '../../html/index.ts';
import { sum } from '../../statistics.ts';
import { proseOf } from '../linesOf.ts';
import { MARK, marksReader, NOT_CONTENT } from './marksReader.ts';
import { countOf, OPENING, overlap, weightOf, type Box, type Outline } from './Outline.ts';

/** Elements of one class wrap the content if they hold this much of the page's opening, and of its weight. */
const WRAPPER = { opening: 0.6, weight: 0.25 };
/** No control has this much prose in it. */
const MAX_CONTROL_PROSE = 1000;
/** An element with this share of the lines is the page itself. */
const WHOLE_PAGE = 0.9;
/** A card has a headline, which is a line that is all link, and few lines and little prose. It is not alone. */
const CARD = { minHeadline: 10, minLinked: 0.8, maxLines: 25, maxProse: 400, minInRow: 3 };

/** The `MARK`s of each node that holds text, with those of its ancestors. */
export function marksOf(outline: Outline): Uint8Array {
  const { document } = outline;
  const marks = new Uint8Array(document.size);
  const ownMarksOf = marksReader(document);
  const suspects = new Map<string | number, Box[]>();
  for (let node = ROOT + 1; node < document.size; node++) {
    if (outline.linesIn(node) === 0) node = document.after(node) - 1;
    else if (!document.isText(node)) marks[node] = ownMarksOf(node);
    if (marks[node] & NOT_CONTENT)
      addTo(suspects, document.attribute(node, 'class') ?? node, outline.boxOf(node));
  }
  clearWrappers(outline, suspects.values(), marks);
  for (const card of cardsOf(outline)) marks[card] |= MARK.card;
  for (let node = ROOT + 1; node < document.size; node++) {
    const inherited = marks[document.parent(node)];
    // A card's byline or caption is as much a part of it as its headline.
    marks[node] =
      inherited | (inherited & MARK.card ? marks[node] & ~(MARK.aside | MARK.caption) : marks[node]);
  }
  return marks;
}

/** A name such as `sidebar-layout` misleads on what wraps the content, and in a forum the comments are the content. */
function clearWrappers(outline: Outline, classes: Iterable<Box[]>, marks: Uint8Array): void {
  const [weight, prose] = [outline.totalOf(weightOf), outline.totalOf(proseOf)];
  const opening = outline.afterTitle(weight, OPENING);
  for (const boxes of classes) {
    const holdOpening =
      sum(boxes.map(weight)) > WRAPPER.weight * weight(outline.page) &&
      sum(boxes.map((box) => weight(overlap(box, opening)))) > WRAPPER.opening * weight(opening);
    for (const box of boxes) {
      const isWrapper =
        (outline.holdsTitle(box) && countOf(box) > 1) ||
        countOf(box) > WHOLE_PAGE * outline.lines.length ||
        (holdOpening && (!(marks[box.node] & (MARK.control | MARK.tool)) || prose(box) > MAX_CONTROL_PROSE));
      if (isWrapper) marks[box.node] &= ~NOT_CONTENT;
    }
  }
}

function cardsOf(outline: Outline): number[] {
  const { document } = outline;
  const prose = outline.totalOf(proseOf);
  const headlines = outline.totalOf(({ length, linked }) =>
    Number(linked >= CARD.minHeadline && linked > CARD.minLinked * length),
  );
  const rows = new Map<number, number[]>();
  for (let node = ROOT + 1; node < document.size; node++) {
    if (outline.linesIn(node) < 2) {
      node = document.after(node) - 1;
      continue;
    }
    const box = outline.boxOf(node);
    const isSmall = countOf(box) <= CARD.maxLines && prose(box) <= CARD.maxProse;
    if (isSmall && headlines(box) > 0 && !outline.holdsTitle(box) && document.name(node) !== 'p') {
      addTo(rows, document.parent(node), node);
    }
  }
  return [...rows.values()].filter((row) => row.length >= CARD.minInRow).flat();
}
