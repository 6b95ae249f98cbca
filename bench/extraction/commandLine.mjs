// Times the command line on one small page, and on many: its memory as they grow, and what threads gain. Build first.
// Usage: node bench/extraction/commandLine.mjs

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { learn } from '../../apps/api/dist/engine/extraction/index.js';
import { listPage, product } from './shopPages.mjs';

const PROGRAM = fileURLToPath(new URL('../../apps/api/dist/cli/main.js', import.meta.url));
const ROUNDS = 5;
/** Left to itself, Node puts off collecting garbage. A cap shows what the program really holds. */
const HEAP_MB = 64;
const PAGE_COUNTS = [400, 4000];

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

function saved(name, texts) {
  const file = path.join(folder, name);
  for (const text of texts) fs.appendFileSync(file, text);
  return file;
}

/** Runs the program with some code loaded before it, and then with its heap capped. */
function run(args, preamble) {
  const flags = preamble
    ? [`--max-old-space-size=${HEAP_MB}`, '--import', `data:text/javascript,${encodeURIComponent(preamble)}`]
    : [];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, PROGRAM, ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(stderr);
  return { milliseconds: performance.now() - start, rows: stdout.split('\n').length - 1, stderr };
}

const small = listPage(0, 20);
const page = saved('page.html', [small.html.replace(/<(script|nav)>.*?<\/\1>/gs, '')]);
const examples = saved('examples.json', [JSON.stringify([product(0), product(1)])]);
const rule = path.join(folder, 'rule.json');
for (const args of [
  ['learn', examples, page, '--out', rule],
  ['extract', rule, page],
  ['discover', page],
]) {
  const least = Math.min(...Array.from({ length: ROUNDS }, () => run(args).milliseconds));
  console.log(
    `${args[0]}, one page of ${Math.round(fs.statSync(page).size / 1000)} KB: ${least.toFixed(0)} ms`,
  );
}

const lists = Array.from({ length: 50 }, (_, index) => listPage(index * 100));
const listRule = saved('lists.json', [JSON.stringify(learn([product(0), product(1)], [lists[0]]))]);

function* lines(count) {
  for (let index = 0; index < count; index++) yield `${JSON.stringify(lists[index % lists.length])}\n`;
}

function extractOn(cores, file, pages) {
  const { milliseconds, rows, stderr } = run(
    ['extract', listRule, file],
    `import os from 'node:os';
    import { syncBuiltinESMExports } from 'node:module';
    os.availableParallelism = () => ${cores};
    syncBuiltinESMExports();
    process.on('exit', () => console.error(process.resourceUsage().maxRSS));`,
  );
  if (rows !== 100 * pages) throw new Error('Records are missing, so the speed means nothing.');
  const megabytes = Number(stderr.trim().split('\n').at(-1)) / 1024;
  console.log(
    `extract, ${pages} list pages, ${cores} of ${os.availableParallelism()} cores: ` +
      `${(milliseconds / 1000).toFixed(1)} s, at most ${megabytes.toFixed(0)} MB`,
  );
}

for (const pages of PAGE_COUNTS) {
  const file = saved(`${pages}.jsonl`, lines(pages));
  for (const cores of new Set([1, os.availableParallelism()])) extractOn(cores, file, pages);
}
