import { Body } from '../../apps/api/dist/engine/content/model/Body.js';
import { boxesOf } from '../../apps/api/dist/engine/content/model/boxesOf.js';
import { chooseBody, chooseLines } from '../../apps/api/dist/engine/content/model/choose.js';
import { BOX_CLUES, LINE_CLUES } from '../../apps/api/dist/engine/content/model/clues.js';
import { countEach, sum } from '../../apps/api/dist/engine/statistics.js';
import { regress } from './regress.mjs';

const VARIANCE = 2;
/** How freely a clue's two weights may differ, beside how freely they move together. */
const CONTRAST = 0.6;
/** A box whose F1 is this much below the best has 1/e of its merit. */
const TOLERANCE = 0.02;
/** What the lines of one page count as, together. */
const LESSONS_A_PAGE = 3;
/** A line counts by this power of its length. A short line is few words in the measure, but a reader sees it. */
const LENGTH_POWER = 0.75;

const expectedOf = (clues) =>
  Object.fromEntries(clues.map(({ name, expected }) => [name, [expected, expected]]));
/** Each of the two choices is fitted with the other made by this, so a site that is left out has no part in either. */
const EXPECTED = { box: expectedOf(BOX_CLUES), line: expectedOf(LINE_CLUES) };

/** The model that some groups of pages give, as a function of the site to leave out, if any. Each group counts the same. */
export function fitModel(groups) {
  const shares = groups.map((pages) => {
    const counts = countEach(pages.map(({ site }) => site));
    // A site with many pages counts for more than one with a single page, but not in proportion.
    return pages.map(({ site }) => 1 / Math.sqrt(counts.get(site)));
  });
  const total = sum(shares.flat());
  const lessonsBy = (lessonsOf) =>
    groups.flatMap((pages, group) =>
      pages.flatMap((page, at) => {
        const importance = (shares[group][at] * total) / groups.length / sum(shares[group]);
        return lessonsOf(page, importance).map((lesson) => ({ ...lesson, site: page.site }));
      }),
    );
  const box = fitter(BOX_CLUES, lessonsBy(boxLessons));
  const line = fitter(
    LINE_CLUES,
    lessonsBy((page, importance) => lineLessons(page, chooseBody(page.survey, EXPECTED), importance)),
  );
  return (site) => ({ box: box(site), line: line(site) });
}

/** Each clue is fitted as two: its mean weight, and how its weight on an article differs from that. */
function fitter(clues, lessons) {
  const expected = clues.flatMap((clue) => [clue.expected, 0]);
  const all = regress(lessons, expected, VARIANCE);
  return (site) => {
    const others = lessons.filter((lesson) => lesson.site !== site);
    const weights = site === undefined ? all : regress(others, expected, VARIANCE, all);
    const endsOf = (i) =>
      [-CONTRAST, CONTRAST].map((side) => Number((weights[2 * i] + side * weights[2 * i + 1]).toFixed(2)));
    return Object.fromEntries(clues.map(({ name }, i) => [name, endsOf(i)]));
  };
}

function valuesOf(clues, whole, part) {
  return clues.flatMap(({ measure }) => {
    const value = Number(measure(whole, part));
    return [value, value * CONTRAST * (2 * whole.likeArticle - 1)];
  });
}

function boxLessons({ survey, labels }, importance) {
  const lengthOf = (at) => survey.lines[at].length;
  const rightIn = (chosen) => sum(chosen.map((at) => lengthOf(at) * (labels[at] || 0)));
  const wanted = rightIn([...labels.keys()]);
  if (wanted === 0) return [];
  const boxes = boxesOf(survey);
  const scores = boxes.map((box) => {
    const chosen = chooseLines(new Body(survey, box), EXPECTED);
    return (2 * rightIn(chosen)) / (sum(chosen.map(lengthOf)) + wanted);
  });
  const best = Math.max(...scores);
  const options = boxes.map((box, at) => ({
    values: valuesOf(BOX_CLUES, survey, box),
    merit: Math.exp((scores[at] - best) / TOLERANCE),
  }));
  return [{ options, importance }];
}

function lineLessons({ survey, labels }, body, importance) {
  const judged = body.candidates().filter((at) => !Number.isNaN(labels[at]));
  const sizeOf = (at) => survey.lines[at].length ** LENGTH_POWER;
  const total = sum(judged.map(sizeOf));
  return judged.map((at) => {
    const isContent = labels[at] >= 0.5;
    // Away from articles the edge of the content is a matter of taste, and to lose a line is twice as bad as to add one.
    const cost = isContent ? 2 - body.likeArticle : 1;
    return {
      importance: (cost * importance * LESSONS_A_PAGE * sizeOf(at)) / total,
      options: [
        { values: valuesOf(LINE_CLUES, body, at), merit: Number(isContent) },
        { values: [], merit: Number(!isContent) },
      ],
    };
  });
}
