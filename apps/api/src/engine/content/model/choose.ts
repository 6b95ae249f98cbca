import { best } from '../../statistics.ts';
import { levelOf } from '../linesOf.ts';
import { Body } from './Body.ts';
import { boxesOf } from './boxesOf.ts';
import { BOX_CLUES, LINE_CLUES, type Clue } from './clues.ts';
import type { Model, Weights } from './Model.ts';
import type { Survey } from './Survey.ts';

/** A heading is left out if this many lines after it are. */
const HEADED_LINES = 3;

export function chooseBody(survey: Survey, model: Model): Body {
  const boxes = boxesOf(survey);
  return new Body(survey, best(boxes, scorer(BOX_CLUES, model.box, survey)) ?? boxes[0]);
}

/** The indexes of the lines that are content, in order. */
export function chooseLines(body: Body, model: Model): number[] {
  const { document, lines } = body.survey;
  const scoreOf = scorer(LINE_CLUES, model.line, body);
  const chosen: number[] = [];
  let next = Infinity;
  for (const at of body.candidates().reverse()) {
    if (scoreOf(at) <= 0) continue;
    const headsNothing =
      next - at > HEADED_LINES && lines[at].linked === 0 && levelOf(document, lines[at]) > 0;
    if (!headsNothing) chosen.push((next = at));
  }
  return chosen.reverse();
}

function scorer<Whole extends { likeArticle: number }, Part>(
  clues: Clue<Whole, Part>[],
  weights: Weights,
  whole: Whole,
): (part: Part) => number {
  const blended = clues.map(({ name, expected }) => {
    const [other, article] = weights[name] ?? [expected, expected];
    return other + (article - other) * whole.likeArticle;
  });
  return (part) => {
    let score = 0;
    for (let i = 0; i < clues.length; i++) score += blended[i] * Number(clues[i].measure(whole, part));
    return score;
  };
}
