import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { settled } from '../../test/support/catalogue.ts';
import { PROGRAM, scratchFolder } from '../../test/support/startServer.ts';
import { createProject } from '../../test/support/team.ts';
import { percentile } from '../support/figures.mjs';
import { uploadLines } from '../support/uploadLines.mjs';

const MAX_ROUNDS = 5;
/** No further round begins after so long. */
const ENOUGH_MS = 1500;

/** Makes something when it is first asked for, so that a single cell waits only for what it needs. */
export function lazy(make) {
  let made;
  return () => (made ??= make());
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** A server, a folder to run commands in, and a stopwatch. */
export class Bench {
  #folder = scratchFolder();

  constructor({ server, owner }) {
    this.server = server;
    this.owner = owner;
  }

  /** The median milliseconds of `work`. Each round, it is given what `prepare` answers, which is not timed. */
  async time(work, prepare = () => {}) {
    const times = [];
    const begun = performance.now();
    do {
      const given = await prepare();
      const start = performance.now();
      await work(given);
      times.push(performance.now() - start);
      await this.#settle();
    } while (times.length < MAX_ROUNDS && performance.now() - begun < ENOUGH_MS);
    return percentile(times, 0.5);
  }

  /** One job can start others, which would slow the next measurement. */
  async #settle() {
    const { nodes } = await this.owner.ask('{ projects(first: 1) { nodes { id } } }');
    for (const { id } of nodes) await settled(this.owner, id);
  }

  save(name, text) {
    const file = path.join(this.#folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    return name;
  }

  /** Runs the command line to its end, and answers with the lines that it printed. */
  siteloom(...args) {
    return this.siteloomWith(
      { DATABASE_URL: this.server.databaseUrl, SITELOOM_DATA: this.server.data },
      ...args,
    );
  }

  async siteloomWith(settings, ...args) {
    const env = { ...process.env, ...settings };
    const options = { cwd: this.#folder, env, maxBuffer: Infinity };
    const { stdout } = await promisify(execFile)(process.execPath, [PROGRAM, ...args], options);
    return stdout.split('\n').filter(Boolean);
  }

  /** A new project with the pages of this JSON Lines text. It may still be searching for datasets. */
  async upload(lines) {
    const projectId = await createProject(this.owner);
    await uploadLines(this.owner, projectId, lines);
    return projectId;
  }

  async download(url) {
    const response = await this.owner.get(url);
    if (!response.ok) throw new Error(await response.text());
    return Buffer.from(await response.arrayBuffer());
  }

  close() {
    fs.rmSync(this.#folder, { recursive: true });
  }
}
