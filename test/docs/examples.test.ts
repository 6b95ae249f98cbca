// Runs the manual's examples as a reader would: each page's in order, in a folder that holds the sample site.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { DuckDBInstance } from '@duckdb/node-api';
import express from 'express';
import { getOperationAST, parse } from 'graphql';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openBookshop } from '../support/bookshop.ts';
import { settled } from '../support/catalogue.ts';
import { findProgram } from '../support/findProgram.ts';
import { serveReceiver } from '../support/receiver.ts';
import { PROGRAM, scratchFolder, startServer } from '../support/startServer.ts';
import { PASSWORD, createProject, pagesOf } from '../support/team.ts';
import { PAGES, pageAt, type Block } from './manual.ts';

const SERVER = 'http://127.0.0.1:4000';
const SITE = 'https://shop.example';

/** These install, measure, or go on until they are stopped. Other tests have them. */
const NOT_RUN =
  /^(npm |docker |npx tsx bench|node bench|export DATABASE_URL|siteloom (serve|worker|mcp)|server\.listen)/m;
const DATA = ['text', 'json', 'csv'];

const scratch = scratchFolder();
const site = express().use(express.static('sample/site')).listen(0, '127.0.0.1');
const listening = once(site, 'listening');
let server, ada, reader, ids, recordId, env;

beforeAll(async () => {
  // On the embedded database, as the examples of backups are.
  [server] = await Promise.all([startServer(), listening]);
  const account = { invitation: server.joinCode, name: 'Ada', email: 'you@example.org', password: PASSWORD };
  ada = server.as((await server.as().call('signUp', account, 'token')).token);
  reader = server.as((await ada.call('createApiToken', { name: 'Manual', readOnly: false }, 'token')).token);

  const projectId = await createProject(reader);
  const job = await reader.finish('importSample', { projectId });
  await settled(reader, projectId);
  const pageId = (await pagesOf(reader, projectId))['/herbs/index.html'].id;
  ids = { projectId, pageId, jobId: job.id, ruleId: job.rules[0].id };
  recordId = (await reader.read('rule', ids.ruleId, 'records { nodes { id } }')).records.nodes[0].id;

  const installed = path.join(scratch, 'node_modules');
  fs.mkdirSync(path.join(installed, '.bin'), { recursive: true });
  fs.writeFileSync(
    path.join(installed, '.bin/siteloom'),
    `#!/bin/sh\nexec "${process.execPath}" "${PROGRAM}" "$@"`,
    { mode: 0o755 },
  );
  fs.symlinkSync(path.resolve('.'), path.join(installed, 'siteloom'));
  for (const name of ['graphql-ws', 'ws', 'standardwebhooks', '@duckdb'])
    fs.symlinkSync(path.resolve('node_modules', name), path.join(installed, name));
  env = {
    PATH: [path.join(installed, '.bin'), process.env.PATH].join(path.delimiter),
    NODE_OPTIONS: process.env.NODE_OPTIONS,
    SITELOOM_DATA: server.data,
    TOKEN: reader.token,
    PROJECT: projectId,
    RULE: ids.ruleId,
    JOB: (await reader.call('startUpload', { projectId: await createProject(reader) }, 'id')).id,
  };
});

afterAll(async () => {
  site.close().closeAllConnections();
  await server.stop();
  fs.rmSync(scratch, { recursive: true });
  expect(server.log()).toBe('');
});

/** The code with the test's own addresses. Any other is refused, unless it only names saved pages. */
function localised({ code, place }: Block) {
  const addresses = code.replace(/--base-url \S+/g, '').match(/\w+:\/\/[\w.:-]+/g) ?? [];
  const foreign = addresses.filter((address) => ![SERVER, SITE, 'https://sample.example'].includes(address));
  expect(foreign, `${place} should use ${SITE} or ${SERVER}`).toEqual([]);
  return code.replaceAll(SERVER, server.origin).replaceAll(SITE, `http://127.0.0.1:${site.address().port}`);
}

async function runProgram({ place, output = '' }: Block, cwd: string, [program, ...args]: string[]) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, env });
  expect(stdout, place).not.toContain('"errors"');
  for (const part of output.split(/[…\n]/)) expect(stdout, place).toContain(part);
}

const RUNNERS = {
  sh: (block: Block, folder: string) =>
    runProgram(block, folder, ['bash', '-euo', 'pipefail', '-c', localised(block)]),

  js(block: Block, folder: string) {
    const name = /^\/\/ (\w+\.mjs)\n/.exec(block.code)?.[1] ?? 'example.mjs';
    fs.writeFileSync(path.join(folder, name), localised(block));
    return runProgram(block, folder, [process.execPath, name]);
  },

  async graphql(block: Block) {
    const query = localised(block);
    const { operation } = getOperationAST(parse(query))!;
    const endpoint = /^# At (\S+)/.exec(query)?.[1].replace('ID', ids.projectId);
    const caller = query.startsWith('# As an owner') ? ada : reader;
    const { data, errors } = await (operation === 'subscription'
      ? firstEvent(query)
      : caller.send(query, ids, endpoint));
    expect(errors, block.place).toBeUndefined();
    expect(Object.values(data), block.place).not.toContain(null);
  },
};

/** Edits a record until a subscription has something to tell. */
async function firstEvent(query: string) {
  let event;
  void reader.sendOverSocket(query, ids).then((first) => (event = first));
  for (let edit = 1; !event; edit++) {
    await reader.call('overrideValue', { recordId, slot: 'note', texts: [`Edit ${edit} of ${Date.now()}`] });
  }
  return event;
}

describe('the examples of', () => {
  for (const { file, blocks } of PAGES) {
    const runnable = blocks.filter(({ language, code }) => !DATA.includes(language) && !NOT_RUN.test(code));
    if (runnable.length === 0) continue;
    const lacksCurl = runnable.some(({ code }) => code.includes('curl ')) && !findProgram(['curl']);
    it.skipIf(lacksCurl && process.env.CI !== 'true')(`${file} run, and print what it says`, async () => {
      const folder = path.join(scratch, path.basename(file, '.md'));
      fs.cpSync('sample', path.join(folder, 'sample'), { recursive: true });
      for (const block of runnable) {
        expect(Object.keys(RUNNERS), block.place).toContain(block.language);
        await RUNNERS[block.language](block, folder);
      }
    });
  }
});

const scriptOn = (page: string, name: string) =>
  pageAt(`docs/${page}.md`)!.blocks.find(({ code }) => code.startsWith(`// ${name}\n`))!;

it('keeps a DuckDB table up to date by the recipe, as the site changes', async () => {
  const shop = await openBookshop(reader);
  onTestFinished(shop.site.close);
  fs.writeFileSync(path.join(scratch, 'duckdb.mjs'), localised(scriptOn('recipes', 'duckdb.mjs')));
  const options = { cwd: scratch, env: { ...env, RULE: shop.ruleId } };
  const update = async () => (await promisify(execFile)(process.execPath, ['duckdb.mjs'], options)).stdout;
  await reader.finish('runRule', { ruleId: shop.ruleId });
  expect(await update()).toBe('7 records, which cost 94.90\n');

  shop.stock[0].price = '£11.00';
  shop.stock.splice(2, 1);
  shop.restock(shop.stock);
  await shop.recrawl();
  expect([await update(), await update()]).toEqual(Array(2).fill('6 records, which cost 73.40\n'));
  const database = await DuckDBInstance.create(path.join(scratch, 'shop.duckdb'));
  onTestFinished(() => database.closeSync());
  const rowsOf = async (query: string) => (await (await database.connect()).runAndReadAll(query)).getRowsJS();
  expect(await rowsOf('SELECT title, authors FROM records WHERE _run = 1')).toEqual([
    ['Cold Harbour', ['Bo Lind']],
  ]);
  expect(await rowsOf('SELECT title, _change, price_before, price FROM changes OFFSET 7')).toEqual([
    ['Amber Road', 'changed', 12.5, 11],
    ['Cold Harbour', 'removed', null, 20],
  ]);
});

it('has a receiver that takes a signed message, and no other', async () => {
  const { origin, close } = await serveReceiver();
  close();
  const { id, secret } = await ada.call(
    'createWebhook',
    { projectId: ids.projectId, url: origin },
    'id secret',
  );
  const code = scriptOn('webhooks', 'receiver.mjs').code.replace('8080', new URL(origin).port);
  fs.writeFileSync(path.join(scratch, 'receiver.mjs'), code);
  const receiver = spawn(process.execPath, ['receiver.mjs'], {
    cwd: scratch,
    env: { WEBHOOK_SECRET: secret },
  });
  onTestFinished(() => void receiver.kill());
  await once(receiver.stdout, 'data');
  expect((await fetch(origin, { method: 'POST', body: '{"text": "Unsigned"}' })).status).toBe(400);
  const [[printed]] = await Promise.all([
    once(receiver.stdout, 'data'),
    ada.call('testWebhook', { webhookId: id }, 'id'),
  ]);
  expect(String(printed)).toContain('This is a test from the Siteloom project');
});
