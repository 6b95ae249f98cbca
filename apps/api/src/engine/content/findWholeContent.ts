import { ROOT, type Document } from '../html/index.ts';
import type { ContentOptions } from './findMainContent.ts';
import { textOf } from './linesOf.ts';
import { Body } from './model/Body.ts';
import { chooseBody, chooseLines } from './model/choose.ts';
import { FITTED_MODEL } from './model/fittedModel.ts';
import { MARK } from './model/marksReader.ts';
import { nodesOf } from './model/nodesOf.ts';
import { Survey } from './model/Survey.ts';
import { withWholeLists } from './model/withWholeLists.ts';

/**
 * A page's main content for someone who takes it away, to whom a lost line is worse than a stray one. From its first line
 * to its last, only controls and tools are left out. `title` is the line that was left out as the title.
 */
export function findWholeContent(
  document: Document,
  { frame = [] }: ContentOptions = {},
): { title: string | undefined; nodes: number[] } {
  const survey = new Survey(document, frame);
  const body = widened(chooseBody(survey, FITTED_MODEL));
  const chosen = withWholeLists(body, chooseLines(body, FITTED_MODEL));
  const kept = new Set(chosen);
  const isBetween = (at: number): boolean => at > chosen[0] && at < chosen[chosen.length - 1];
  const lines = body
    .candidates()
    .filter((at) => kept.has(at) || (isBetween(at) && !(body.marksOf(at) & MARK.tool)));
  return {
    title: survey.title < 0 ? undefined : textOf(document, survey.lines[survey.title]),
    nodes: nodesOf(body, lines),
  };
}

/** A body that is only the lesser part of the page's `<main>` gives way to that. */
function widened(body: Body): Body {
  const { survey, box } = body;
  const { document } = survey;
  for (let node = box.node; node > ROOT; node = document.parent(node)) {
    if (document.name(node) !== 'main' && document.attribute(node, 'role') !== 'main') continue;
    const main = survey.boxOf(node);
    return 2 * survey.text(box) < survey.text(main) ? new Body(survey, main) : body;
  }
  return body;
}
