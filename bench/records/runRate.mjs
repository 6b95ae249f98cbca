// Times a rule on stored pages beside `siteloom extract` on the same pages, by turns.
// Usage: npx tsx bench/records/runRate.mjs postgresql|embedded

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { learn } from '../../apps/api/dist/engine/index.js';
import { importRule } from '../../test/support/catalogue.ts';
import { PROGRAM, scratchFolder } from '../../test/support/startServer.ts';
import { detailPage, listPage, product } from '../extraction/shopPages.mjs';
import { percentile, secondsOf } from '../support/figures.mjs';
import { times } from '../support/times.mjs';
import { withServer } from '../support/withServer.mjs';
import { projectOf } from './withRecords.mjs';

const TURNS = 3;

const KINDS = {
  'detail pages': { pages: times(1000, (id) => detailPage(id)), exampleOn: (id) => id },
  'lists of 100': { pages: times(300, (list) => listPage(list * 100)), exampleOn: () => 0 },
};

await withServer(process.argv[2], async ({ owner }) => {
  const folder = scratchFolder();
  const [ruleFile, pagesFile] = ['rule.json', 'pages.jsonl'].map((name) => path.join(folder, name));
  for (const [kind, { pages, exampleOn }] of Object.entries(KINDS)) {
    const rule = learn(
      times(3, (id) => ({ _url: pages[exampleOn(id)].url, ...product(id) })),
      pages.slice(0, 3),
    );
    fs.writeFileSync(ruleFile, JSON.stringify(rule));
    fs.writeFileSync(pagesFile, pages.map((page) => JSON.stringify(page)).join('\n'));
    const ruleId = await importRule(owner, await projectOf(owner, pages), rule);
    const extract = async () => {
      const child = spawn(process.execPath, [PROGRAM, 'extract', ruleFile, pagesFile], { stdio: 'ignore' });
      if ((await once(child, 'close'))[0] !== 0) throw new Error('siteloom extract failed.');
    };

    const [command, server] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      command.push(pages.length / (await secondsOf(extract)));
      server.push(pages.length / (await secondsOf(() => owner.finish('runRule', { ruleId }))));
    }
    const [theirs, ours] = [command, server].map((rates) => Math.round(percentile(rates, 0.5)));
    const { run } = await owner.read('rule', ruleId, 'run { recordCount }');
    console.log(
      `${kind}, ${run.recordCount} records: ${ours} pages a second, ${(ours / theirs).toFixed(2)} of the command line’s ${theirs}`,
    );
  }
  fs.rmSync(folder, { recursive: true });
});
