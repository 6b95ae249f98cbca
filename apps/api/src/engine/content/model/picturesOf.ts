import { imageAddressOf, ROOT, type Document } from '../../html/index.ts';
import { MAX_FIGURE_LINES, type Body } from './Body.ts';
import { MARK, marksReader } from './marksReader.ts';
import { countOf } from './Outline.ts';

/** A picture that says it is no wider or higher than this is an icon, a spacer or a counter. */
const ICON_PIXELS = 48;
/** As in `rack-768x432.jpg`. */
const SIZE = /[-_]\d+x\d+(?=\.\w+$)/;
const FURNITURE = MARK.control | MARK.tool | MARK.aside;

/** The pictures in a body, or between the title and it, that stand among the chosen lines or have only a caption. */
export function picturesOf(body: Body, chosen: readonly number[]): number[] {
  const { survey } = body;
  const { document, lines, marks, title } = survey;
  const isChosen = new Set(chosen);
  const kept = survey.totalOf((_, at) => Number(isChosen.has(at)));
  const ownMarksOf = marksReader(document);
  // Where the body is the whole page, what stands above the title is the site's logo and buttons.
  const top =
    body.box.node === ROOT || /^(?:html|body)$/.test(document.name(body.box.node)) ? Infinity : body.box.node;
  const start = title < 0 ? body.box.node : Math.min(lines[title].last, top);
  const end = document.after(body.box.node);
  const seen = new Set<string | undefined>();
  return document.elements('img').filter((picture) => {
    if (picture < start || picture >= end || !document.isShown(picture)) return false;
    let [around, found] = [picture, 0];
    while (around > ROOT && survey.linesIn(around) === 0) {
      found |= ownMarksOf(around);
      around = document.parent(around);
    }
    const box = survey.boxOf(around);
    // A tick in a table or a formula in a paragraph is a part of that line.
    const holder = countOf(box) === 1 ? lines[box.from].holder : end;
    if (holder <= around && kept(box) === 1) return true;
    if (holder <= around && ['pre', 'table'].includes(document.name(holder))) return false;
    found |= marks[around] & ~marks[body.box.node];
    const isFigure =
      countOf(box) <= MAX_FIGURE_LINES &&
      lines.slice(box.from, box.to).every(({ length, linked }) => linked < length);
    if (found & FURNITURE || isIcon(document, picture) || (kept(box) === 0 && !isFigure)) return false;
    // Galleries and layouts for several screens repeat their pictures, also in other sizes.
    const address = imageAddressOf(document, picture)?.replace(SIZE, '');
    return !seen.has(address) && seen.add(address);
  });
}

function isIcon(document: Document, picture: number): boolean {
  return ['width', 'height'].some((side) => Number(document.attribute(picture, side) || NaN) <= ICON_PIXELS);
}
