// Scores and fits the weights of the tree method `auto` on labelled sites. See docs/tree.md.

import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { FITTED_MODEL } from '../../apps/api/dist/engine/hierarchy/auto/model/fittedModel.js';
import { fitModels } from './fitModels.mjs';
import { readLabelledSites } from './readLabelledSites.mjs';
import { scoreSite } from './scoreSite.mjs';

const USAGE = `Usage: node bench/hierarchy/fit.mjs FOLDER... [--leave-one-out] [--write]

Scores the present weights on the labelled sites in each folder.
  --leave-one-out  score each site with weights fitted on all the others instead
  --write          fit on all the sites, and save the weights in the engine's source
In a fit, each folder counts the same, however many sites it has.`;
const MODEL_FILE = fileURLToPath(
  new URL('../../apps/api/src/engine/hierarchy/auto/model/fittedModel.ts', import.meta.url),
);

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { 'leave-one-out': { type: 'boolean' }, write: { type: 'boolean' } },
});
const groups = folders.map(readLabelledSites);
if (groups.length === 0 || groups.some((sites) => sites.length === 0)) {
  console.error(USAGE);
  process.exit(2);
}

const fitted = flags.write || flags['leave-one-out'] ? fitModels(groups) : undefined;
const model = flags.write ? fitted.model : FITTED_MODEL;
if (flags.write) await save(model);
const modelFor = (site) => (flags['leave-one-out'] ? fitted.modelWithout(site) : model);
for (const group of groups) report(group.map((site) => [site.name, scoreSite(site, modelFor(site))]));

async function save(weights) {
  const source = `// Written by bench/hierarchy/fit.mjs. Each clue's reason stands beside its definition.

import type { Model } from './Model.ts';

export const FITTED_MODEL: Model = ${JSON.stringify(weights, null, 2)};`;
  fs.writeFileSync(
    MODEL_FILE,
    await format(source, { ...(await resolveConfig(MODEL_FILE)), filepath: MODEL_FILE }),
  );
}

function report(rows) {
  const figures = Object.keys(rows[0][1]);
  const table = Object.fromEntries([...rows.map(([name]) => [name, {}]), ['mean', {}]]);
  for (const figure of figures) {
    const scored = rows.filter(([, score]) => score[figure] !== undefined);
    if (scored.length === 0) continue;
    const values = scored.map(([name, score]) => [name, score[figure]]);
    const mean = values.reduce((sum, [, value]) => sum + value, 0) / values.length;
    for (const [name, value] of [...values, ['mean', mean]]) table[name][figure] = Number(value.toFixed(3));
  }
  console.table(table, figures);
}
