// Times each feature through each interface that has it, on a small input and a large one, and prints one table.
// Usage: npm run bench -- [WORD...] [--postgresql]   Only the cells that have every word are measured, as in "tree library large".
// A time is the median of up to five rounds, or one if it takes over 1.5 s, and a wrong count of rows stops the run.
// The browser is timed from the key or click until the result shows, GraphQL until the job ends, and a command with its start.

import { parseArgs } from 'node:util';
import { withServer } from '../support/withServer.mjs';
import { Bench } from './Bench.mjs';
import { listFeatures } from './listFeatures.mjs';
import { shopOf } from './shopOf.mjs';
import { siteFeatures } from './siteFeatures.mjs';

/** A usual list has 100 rows, and a usual shop 500 products. */
const SIZES = { small: { rows: 10, products: 50 }, large: { rows: 1000, products: 5000 } };
const INTERFACES = { browser: 'Browser', graphql: 'GraphQL', command: 'Command line', library: 'Library' };

const { values, positionals: words } = parseArgs({
  options: { postgresql: { type: 'boolean' } },
  allowPositionals: true,
});
const isWanted = (cell) => words.every((word) => cell.toLowerCase().includes(word.toLowerCase()));
const shown = (ms) =>
  ms < 1000 ? `${Number(ms.toPrecision(2))} ms` : `${Number((ms / 1000).toPrecision(2))} s`;

/** For each feature and interface, the time of each size. */
const times = new Map();

for (const [size, { rows, products }] of Object.entries(SIZES)) {
  await withServer(values.postgresql ? 'postgresql' : 'embedded', async (setting) => {
    const bench = new Bench(setting);
    try {
      const features = { ...listFeatures(bench, rows), ...siteFeatures(bench, shopOf(bench, products)) };
      for (const [feature, ways] of Object.entries(features)) {
        for (const [way, measure] of Object.entries(ways)) {
          const cell = `${feature}, ${INTERFACES[way]}, ${size}`;
          if (!isWanted(cell)) continue;
          const ms = await measure();
          if (!(ms > 0)) throw new Error(`${cell} gave no time.`);
          const time = shown(ms);
          console.error(`${cell}: ${time}`);
          const row = times.get(feature) ?? {};
          times.set(feature, { ...row, [way]: [...(row[way] ?? []), time] });
        }
      }
    } finally {
      bench.close();
    }
  });
}
if (times.size === 0) throw new Error(`No cell has the words "${words.join(' ')}".`);

const table = [
  ['Feature', ...Object.values(INTERFACES)],
  ...[...times].map(([feature, row]) => [
    feature,
    ...Object.keys(INTERFACES).map((way) => row[way]?.join(' / ') ?? ''),
  ]),
];
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
for (const row of table)
  console.log(`| ${row.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`);
