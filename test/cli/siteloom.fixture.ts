import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../../apps/api/dist/cli/main.js', import.meta.url));

export const jsonLines = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** A folder with these files in it, and the built command line to run there. */
export function folderWith(files: Record<string, string | Buffer> = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-cli-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  const write = (name: string, content: string | Buffer) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** `line` is split at its spaces. */
  const start = (line: string, nodeOptions: string[] = []) => {
    const child = spawn(process.execPath, [...nodeOptions, MAIN, ...line.split(' ')], { cwd: folder });
    onTestFinished(() => void child.kill());
    return child;
  };

  async function run(line: string, { input = '', nodeOptions = [] as string[] } = {}) {
    const child = start(line, nodeOptions);
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    const rows = () => stdout.split('\n').flatMap((row) => (row ? [JSON.parse(row)] : []));
    return { status, stdout, stderr, rows };
  }

  const read = (name: string) => fs.readFileSync(path.join(folder, name));
  return { folder, start, run, read, write, list: () => fs.readdirSync(folder).sort() };
}
