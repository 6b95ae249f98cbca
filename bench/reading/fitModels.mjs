import { CLUE_COUNT, newOptions, valuesOf } from '../../apps/api/dist/engine/hierarchy/auto/model/Option.js';
import { readSubject, STANDARD_COLUMNS } from '../../apps/api/dist/engine/reading/index.js';
import { KIND_CLUES, KNOWN_KINDS } from '../../apps/api/dist/engine/reading/model/kindClues.js';
import { Subject } from '../../apps/api/dist/engine/reading/page/Subject.js';
import { optionsOf } from '../../apps/api/dist/engine/reading/roles/answerOf.js';
import { ROLES } from '../../apps/api/dist/engine/reading/roles/index.js';
import { TITLE } from '../../apps/api/dist/engine/reading/roles/title.js';
import { Regression } from '../hierarchy/Regression.mjs';
import { MARKED_COLUMNS, markOf, wantedOf } from './marks.mjs';

/** How far a weight may be expected to move from its clue's expected one. */
const VARIANCE = 1;
/** A site's pages are much alike, so together they count as no more than this many. */
const PAGES_A_SITE = 2;
/** A list with this mark is right enough to learn from. */
const RIGHT_ENOUGH = 0.7;
/** A model that fewer sites teach keeps its expected weights. */
const MIN_SITES = 10;
const PACE = { steps: 21, longestMove: 0.4 };

/** Fits the model of the kind and that of each labelled column, with all sites and without each. */
export function fitModels(pages) {
  const sites = [...new Set(pages.map(({ site }) => site))];
  const bySite = sites.map((site) => pages.filter((page) => page.site === site));
  // Titles are found with the expected weights here, so that no site's labels reach another model's lessons.
  const subjects = new Map(pages.map((page) => [page, readSubject(page.view, page.kind, {})]));
  const fits = ['kind', ...MARKED_COLUMNS].flatMap((name) => {
    const clues = name === 'kind' ? KIND_CLUES : roleOf(name).clues;
    const lessons = bySite.map((own) =>
      own.flatMap((page) => {
        const choice = choiceOf(name, page, subjects.get(page));
        return choice ? lessonOf(choice, clues, Math.min(1, (2 * PAGES_A_SITE) / own.length)) : [];
      }),
    );
    const taught = sites.filter((_, index) => lessons[index].length > 0);
    if (taught.length < MIN_SITES) return [];
    const prior = {
      weights: Array.from({ length: CLUE_COUNT }, (_, i) => clues[i]?.expected ?? 0),
      varianceOf: () => VARIANCE,
    };
    return {
      name,
      clues,
      taught,
      regression: new Regression(
        lessons.filter(({ length }) => length > 0),
        prior,
        PACE,
      ),
    };
  });
  return {
    weights: named(fits, ({ regression }) => regression.weights),
    weightsWithout: (site) =>
      named(fits, ({ regression, taught }) =>
        taught.includes(site) ? regression.weightsWithout(taught.indexOf(site)) : regression.weights,
      ),
  };
}

function roleOf(column) {
  return column === 'title' ? TITLE : ROLES[column];
}

/** What a model chooses among on a page, and which options are right. Nothing, if the page cannot teach it. */
function choiceOf(name, page, subject) {
  if (name === 'kind')
    return { options: KNOWN_KINDS, context: subject, isRight: (kind) => kind === page.kind };
  const wanted = wantedOf(page, name);
  if (!wanted || !STANDARD_COLUMNS[page.kind].includes(name)) return undefined;
  const { options, contest } = optionsOf(roleOf(name), name === 'title' ? new Subject(page.view) : subject);
  const isRight = ({ parsed }) => markOf(page, name, parsed.value) >= RIGHT_ENOUGH;
  // Where no option has the labelled value, the label may only word it differently.
  return wanted.length === 0 || options.some(isRight) ? { options, context: contest, isRight } : undefined;
}

/** In the tree's terms, right options share the parent 1. The last option is "none of them", which has no clues. */
function lessonOf({ options, context, isRight }, clues, importance) {
  const marks = [...options.map(isRight), !options.some(isRight)];
  const rows = newOptions(marks.map((mark) => ({ parent: Number(mark), link: 0 })));
  for (const [index, option] of options.entries())
    valuesOf(rows[index]).set(clues.map(({ measure }) => Number(measure(option, context))));
  return { options: rows, parent: 1, importance };
}

function named(fits, weightsOf) {
  return Object.fromEntries(
    fits.map((fit) => {
      const weights = weightsOf(fit);
      return [
        fit.name,
        Object.fromEntries(fit.clues.map(({ name }, i) => [name, Number(weights[i].toFixed(2))])),
      ];
    }),
  );
}
