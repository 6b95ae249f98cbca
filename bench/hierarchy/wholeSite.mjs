// Times `export` and `audit` beside `tree`, and gives the most memory of each. It reads Linux's /proc.
// Usage: npx tsx bench/hierarchy/wholeSite.mjs INPUT...   An input is a path, a URL, or a number of products for a made-up shop.

import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { shopPages } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { PROGRAM, scratchFolder } from '../../test/support/startServer.ts';
import { secondsOf } from '../support/figures.mjs';
import { megabytesOf } from '../support/processes.mjs';

const LOOK_MS = 20;

function saveShop(products, file) {
  for (const { url, html } of shopPages('themed', { products, pageSize: 24 }))
    fs.appendFileSync(file, `${JSON.stringify({ url, html })}\n`);
  return file;
}

async function measure(args) {
  let megabytes = 0;
  const seconds = await secondsOf(async () => {
    const child = spawn(process.execPath, [PROGRAM, ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
    for (; child.exitCode === null && child.signalCode === null; await sleep(LOOK_MS))
      megabytes = megabytesOf(child.pid, { peak: true }) || megabytes;
    if (child.exitCode !== 0) throw new Error(`siteloom ${args[0]} failed.`);
  });
  return { seconds, megabytes };
}

for (const given of process.argv.slice(2)) {
  const folder = scratchFolder();
  try {
    const input = /^\d+$/.test(given) ? saveShop(Number(given), path.join(folder, 'site.jsonl')) : given;
    let tree;
    for (const command of ['tree', 'export', 'audit']) {
      const out = path.join(folder, command === 'tree' ? 'tree.jsonl' : command);
      const { seconds, megabytes } = await measure([command, input, '--out', out]);
      tree ??= seconds;
      console.log(
        `${given}, ${command}: ${seconds.toFixed(1)} s, ${(seconds / tree).toFixed(1)} times tree, ${megabytes} MB`,
      );
    }
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
