import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { groupBy } from '../../apps/api/dist/engine/collections.js';
import { CLUE_COUNT, newOptions, valuesOf } from '../../apps/api/dist/engine/hierarchy/auto/model/Option.js';
import { best, sum } from '../../apps/api/dist/engine/statistics.js';
import { Regression } from '../hierarchy/Regression.mjs';
import { labelledSites } from '../support/labelledSites.mjs';

const PACE = { steps: 31, longestMove: 0.4 };

/**
 * Fits the weights of some clues on the folders that the command line names, and scores each genre with weights fitted on
 * the others. A folder has a file of JSON Lines for each site, named GENRE-SITE. `choicesOf` gives a site's choices, each
 * with its `task`, the `clues` of each option, and `marks` for the right ones. `--write` saves the weights in `file`.
 */
export function fitByGenre({ script, clues, choicesOf, untaught = [], file, name }) {
  const { values: flags, positionals: folders } = parseArgs({
    allowPositionals: true,
    options: { write: { type: 'boolean' } },
  });
  if (folders.length === 0) {
    console.error(`Usage: node ${script} FOLDER... [--write]`);
    process.exit(2);
  }
  const choices = [];
  for (const folder of folders)
    for (const { site, pages } of labelledSites(folder))
      for (const choice of choicesOf(pages))
        choices.push({ site, importance: 1 / pages.length ** 0.5, ...choice });
  const genres = groupBy(choices, ({ site }) => site.split('-')[0]);
  const expected = clues.map((clue) => clue.expected);
  const prior = {
    weights: Array.from({ length: CLUE_COUNT }, (_, i) => expected[i] ?? 0),
    varianceOf: (i) => (untaught.includes(clues[i]?.name) ? 1e-6 : 1),
  };
  const regression = new Regression(
    genres.map((own) => own.map(lessonOf)),
    prior,
    PACE,
  );
  const without = genres.map((_, index) => regression.weightsWithout(index));

  for (const own of groupBy(choices, ({ task }) => task)) {
    for (const [fit, weightsFor] of [
      ['unfitted', () => expected],
      ['its genre left out', (choice) => without[genres.findIndex((genre) => genre.includes(choice))]],
      ['fitted on all', () => regression.weights],
    ]) {
      const wrong = own.filter((choice) => !isRight(choice, weightsFor(choice))).map(({ site }) => site);
      console.log(
        `${own[0].task}, ${fit}: ${own.length - wrong.length} of ${own.length} right. Wrong: ${wrong.join(' ')}`,
      );
    }
  }
  if (!flags.write) return;
  const lines = clues.map((clue, i) => `  ${clue.name}: ${Number(regression.weights[i].toFixed(2))},\n`);
  fs.writeFileSync(
    new URL(`../../apps/api/src/engine/extraction/${file}`, import.meta.url),
    `// Written by ${script}. Each clue's reason stands beside its definition.\n\nexport const ${name}: Record<string, number> = {\n${lines.join('')}};\n`,
  );
}

/** In the tree's terms, right options share the parent 1. */
function lessonOf({ clues, marks, importance }) {
  const options = newOptions(marks.map((mark) => ({ parent: Number(mark), link: 0 })));
  clues.forEach((values, index) => valuesOf(options[index]).set(values));
  return { options, parent: 1, importance };
}

function isRight({ clues, marks }, weights) {
  return marks[best(clues.keys(), (option) => sum(clues[option].map((value, i) => value * weights[i])))];
}
