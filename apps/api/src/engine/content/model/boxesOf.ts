import { ROOT } from '../../html/index.ts';
import { countOf, type Box } from './Outline.ts';
import type { Survey } from './Survey.ts';

/** An element with less of the page's weight than this is not its body, unless it could hold half the opening. */
const MIN_SHARE = 0.05;

/** The elements that may be the body of a page. Of those that hold the same lines, only the innermost is given. */
export function boxesOf(survey: Survey): Box[] {
  const { document, weight, page, opening } = survey;
  const least = Math.min(MIN_SHARE * weight(page), weight(opening) / 2);
  const boxes = [survey.boxOf(ROOT)];
  for (let node = ROOT + 1; node < document.size; node++) {
    const box = survey.boxOf(node);
    if (countOf(box) < 2 || weight(box) <= least) {
      node = document.after(node) - 1;
      continue;
    }
    const last = boxes[boxes.length - 1];
    if (last.from === box.from && last.to === box.to) boxes.pop();
    boxes.push(box);
  }
  return boxes;
}
