// Times one page with a very long table: on the command line, with the most memory used, and on a server. Build first.
// Usage: npx tsx bench/extraction/largeTable.mjs [rows]

import { equal } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { settled } from '../../test/support/catalogue.ts';
import { PROGRAM, scratchFolder } from '../../test/support/startServer.ts';
import { createProject } from '../../test/support/team.ts';
import { times } from '../support/times.mjs';
import { uploadLines } from '../support/uploadLines.mjs';
import { withServer } from '../support/withServer.mjs';

const ROWS = Number(process.argv[2] ?? 100_000);
const WORDS = 'amber birch cedar dune ember fern grove heath iris juniper kelp larch moss'.split(' ');
const REPORT_MEMORY = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const partOf = (n) => ({
  name: `${WORDS[n % 13]} ${WORDS[((n * 7) >> 2) % 13]} bracket ${n}`,
  code: `PN-${100_000 + n}`,
  maker: `${WORDS[(n >> 3) % 13]} Works`,
  price: `$${((n * 37) % 900) + 1}.${10 + (n % 90)}`,
  added: `2026-0${1 + (n % 9)}-${10 + (n % 18)}`,
  stock: String(n % 500),
  depot: n % 3 ? 'Reno, NV' : 'Salem, OR',
});

function rowOf(n) {
  const [name, ...others] = Object.values(partOf(n));
  return `<tr><td><a href="/parts/${n}">${name}</a></td>${others.map((text) => `<td>${text}</td>`).join('')}</tr>\n`;
}

const headers = Object.keys(partOf(0)).map((name) => `<th>${name}</th>`);
const html = `<title>Parts</title><h1>Parts</h1><table><tr>${headers.join('')}</tr>${times(ROWS, rowOf).join('')}</table>`;
const folder = scratchFolder();
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
fs.writeFileSync(path.join(folder, 'parts.html'), html);
fs.writeFileSync(path.join(folder, 'examples.json'), JSON.stringify(times(2, partOf)));
console.log(`${ROWS} rows, ${(html.length / 1e6).toFixed(0)} MB`);

const secondsSince = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

function siteloom(...args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(REPORT_MEMORY)}`, PROGRAM, ...args],
    { cwd: folder, encoding: 'utf8', maxBuffer: Infinity },
  );
  equal(status, 0, stderr);
  const megabytes = Number(stderr.trim().split('\n').at(-1)) / 1024;
  console.log(`${args[0]}: ${secondsSince(start)}, at most ${megabytes.toFixed(0)} MB`);
  return stdout;
}

const codesIn = (output) => new Set(output.match(/PN-\d+/g)).size;
equal(codesIn(siteloom('discover', 'parts.html')), ROWS);
siteloom('learn', 'examples.json', 'parts.html', '--out', 'rule.json');
equal(codesIn(siteloom('extract', 'rule.json', 'parts.html')), ROWS);

await withServer('embedded', async ({ owner }) => {
  const projectId = await createProject(owner);
  let start = performance.now();
  await uploadLines(owner, projectId, JSON.stringify({ url: 'https://parts.example/', html }));
  await settled(owner, projectId);
  const { proposals } = await owner.read('project', projectId, 'proposals { rule { id } }');
  const ruleId = proposals[0].rule.id;
  console.log(`server, from the upload to its dataset: ${secondsSince(start)}`);
  start = performance.now();
  await owner.call('acceptRule', { ruleId });
  await owner.finish('runRule', { ruleId });
  equal((await owner.read('rule', ruleId, 'records { totalCount }')).records.totalCount, ROWS);
  console.log(`server, storing its records: ${secondsSince(start)}`);
});
