// Input just past each limit on files, and far past it, given to the built program with little memory.

import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { warcResponse } from '../../apps/api/src/sources/files/warc.fixture.ts';
import { folderWith } from '../cli/siteloom.fixture.ts';

const MB = 1_000_000;
const MAX_RESIDENT_MB = 500;

/** The heap's cap does not hold for buffers, so the program also tells its peak as it ends. */
const CAPPED = [
  '--max-old-space-size=256',
  `--import=data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`,
];

async function runCapped(line: string, files: Record<string, string | Buffer>) {
  const folder = folderWith({ 'page.html': '<p>Dill', ...files });
  const result = await folder.run(line, { nodeOptions: CAPPED });
  expect(Number(/peak (\d+)/.exec(result.stderr)![1]) / 1000).toBeLessThan(MAX_RESIDENT_MB);
  return result;
}

const letters = (count: number) => Buffer.alloc(count, 'a');
/** Gzip files can be joined, so this is two gigabytes. */
const endless = (start: string) =>
  Buffer.concat([gzipSync(start), ...Array(200).fill(gzipSync(letters(10 * MB)))]);

describe('a page past 50 MB', () => {
  it.for([
    ['a.html', () => letters(50 * MB + 1)],
    ['a.html.gz', () => endless('<p>')],
    ['a.jsonl', () => letters(50 * MB + 1)],
    ['a.json.gz', () => endless('[{"html":"')],
    [
      'a.warc.gz',
      () =>
        gzipSync(warcResponse('https://x.test/', '200 OK\r\nContent-Type: text/html', letters(50 * MB + 1))),
    ],
    ['a.warc', () => warcResponse('https://x.test/', '200 OK\r\nContent-Encoding: gzip', endless('<p>'))],
  ] as const)('in %s is refused', async ([name, make]) => {
    const { status, stderr } = await runCapped(`discover ${name}`, { [name]: make() });
    expect(stderr).toContain('It is larger than the limit of 50 MB.');
    expect(status).toBe(1);
  });
});

describe('a rule or a file of examples', () => {
  const nested = '['.repeat(MB) + ']'.repeat(MB);
  const declaringMore = () => {
    const file = Buffer.from(zipSync({ 'sheet.xml': randomBytes(MB / 2) }));
    // The unpacked size of the part, in the zip's directory.
    file.writeUInt32LE(50 * MB + 1, file.lastIndexOf('PK\x01\x02') + 24);
    return file;
  };

  it.for([
    ['rule.json', 'It is larger than the limit of 20 MB.', () => letters(20 * MB + 1)],
    ['rule.json', 'rule.json', () => `{"version":1,"slots":${nested}}`],
    ['examples.csv', 'It is larger than the limit of 20 MB.', () => letters(20 * MB + 1)],
    ['examples.jsonl', 'row 1: "name" must be text', () => `{"name":${nested}}`],
    ['examples.xlsx', 'unpacks to more than the limit of 50 MB.', declaringMore],
  ] as const)('as %s is refused with "%s"', async ([name, message, make]) => {
    const line =
      name === 'rule.json' ? `extract ${name} page.html` : `learn ${name} page.html --out out.json`;
    const { status, stderr } = await runCapped(line, { [name]: make() });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
  });
});

it.for([513, 200_000])('reads a list that is nested %i elements deep', async (depth) => {
  const names = ['Dill', 'Sweet basil', 'Curled parsley', 'Mint'];
  const list = names.map(
    (name) => `<li><a href="/${name}">${name}</a> likes ${name.length} hours of sun</li>`,
  );
  const html = `${'<div>'.repeat(depth)}${'</div>'.repeat(depth)}<ul>${list.join('')}</ul>`;
  const { rows } = await runCapped('discover deep.html --with-text', { 'deep.html': html });
  expect(rows().map(({ _text }) => _text.split(' likes')[0])).toEqual(names);
});
