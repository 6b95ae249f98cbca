// Scores and fits the weights of the tree method `auto` on labelled sites. See docs/tree.md.

import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { FITTED_MODEL } from '../../apps/api/dist/engine/hierarchy/auto/fittedModel.js';
import { fitModel, prepare } from './fitModel.mjs';
import { readLabelledSites } from './readLabelledSites.mjs';
import { scoreSite } from './scoreSite.mjs';

const USAGE = `Usage: node bench/hierarchy/fit.mjs FOLDER... [--leave-one-out] [--write]

Scores the present weights on the labelled sites in each folder.
  --leave-one-out  score each site with weights fitted on all the others instead
  --write          fit on all the sites, and save the weights in the engine's source`;
const MODEL_FILE = fileURLToPath(
  new URL('../../apps/api/src/engine/hierarchy/auto/fittedModel.ts', import.meta.url),
);

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { 'leave-one-out': { type: 'boolean' }, write: { type: 'boolean' } },
});
const groups = folders.map(readLabelledSites);
const sites = groups.flat();
if (sites.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const prepared = flags.write || flags['leave-one-out'] ? sites.map(prepare) : [];
const model = flags.write ? fitModel(prepared.flat()) : FITTED_MODEL;
if (flags.write) await save(model);
const modelFor = (site) =>
  flags['leave-one-out'] ? fitModel(prepared.toSpliced(sites.indexOf(site), 1).flat()) : model;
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
  const table = Object.fromEntries([...rows.map(([name]) => [name, {}]), ['mean', {}]]);
  for (const figure of Object.keys(rows[0]?.[1] ?? {})) {
    const scored = rows.filter(([, figures]) => figures[figure] !== undefined);
    const values = scored.map(([name, figures]) => [name, figures[figure]]);
    const mean = values.reduce((sum, [, value]) => sum + value, 0) / values.length;
    for (const [name, value] of [...values, ['mean', mean]]) table[name][figure] = Number(value.toFixed(3));
  }
  console.table(table);
}
