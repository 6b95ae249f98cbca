import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';

/** The flags of a script that fits weights, and what `readFolder` finds in each folder that it is given. */
export function fitArguments(script, readFolder) {
  const { values: flags, positionals: folders } = parseArgs({
    allowPositionals: true,
    options: { 'leave-one-out': { type: 'boolean' }, write: { type: 'boolean' } },
  });
  const groups = folders.map(readFolder);
  if (groups.length > 0 && groups.every((group) => group.length > 0)) return { flags, groups };
  console.error(`Usage: node ${script} FOLDER... [--leave-one-out] [--write]

Scores the present weights on the labelled sites in each folder.
  --leave-one-out  score each site with weights fitted on all the others instead
  --write          fit on all the sites, and save the weights in the engine's source`);
  process.exit(2);
}

/** Writes `fittedModel.ts` in a folder of the engine, which has the type `Model` in `Model.ts`. */
export async function saveModel(model, folder, script) {
  const file = fileURLToPath(new URL(`../../apps/api/src/engine/${folder}/fittedModel.ts`, import.meta.url));
  const source = `// Written by ${script}. Each clue's reason stands beside its definition.

import type { Model } from './Model.ts';

export const FITTED_MODEL: Model = ${JSON.stringify(model, null, 2)};`;
  fs.writeFileSync(file, await format(source, { ...(await resolveConfig(file)), filepath: file }));
}
