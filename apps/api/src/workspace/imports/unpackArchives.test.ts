import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { zipSync } from 'fflate';
import { afterAll, expect, it, vi } from 'vitest';
import { unpackArchives } from './unpackArchives.ts';

// 1,000 bytes, so that no test writes 20 GB.
vi.mock('./uploadLimits.ts', async (original) => ({ ...(await original()), MAX_GIGABYTES: 0.000001 }));

const folder = mkdtempSync(join(tmpdir(), 'siteloom-unpack-'));
afterAll(() => rmSync(folder, { recursive: true }));

const job = { report() {}, signal: new AbortController().signal };
const unpack = async (files) =>
  (await unpackArchives(job, files, { folder, hasAddress: false })).map(({ path }) => path);
const fileOf = (path, bytes) => ({ path, read: () => Readable.from([Buffer.from(bytes)]) });
const zipOf = (size) => fileOf('theme.zip', zipSync({ 'index.html': new Uint8Array(size) }));

it('leaves an archive packed when it comes with other files', async () => {
  expect(await unpack([fileOf('a.html', '<p>'), zipOf(1)])).toEqual(['a.html', 'theme.zip']);
});

it('refuses archives that together unpack to more than the limit', async () => {
  expect(await unpack([zipOf(600)])).toEqual(['index.html']);
  await expect(unpack([zipOf(600), zipOf(600)])).rejects.toThrow('archives can unpack to at most');
});

it('counts what an archive holds among the files of its upload', async () => {
  await expect(unpack(Array(200_000).fill(zipOf(1)))).rejects.toThrow(
    'An upload can have at most 200,000 files.',
  );
});

it.each(['a.zip', 'a.tar', 'a.tgz'])('does not blame %s for a failure to get its bytes', async (path) => {
  const fault = new Error('The connection was lost.');
  const read = () =>
    new Readable({
      read() {
        this.destroy(fault);
      },
    });
  await expect(unpack([{ path, read }])).rejects.toBe(fault);
});

it.each(['a.zip', 'a.tar', 'a.tgz'])('says that %s is damaged when it is', async (path) => {
  const read = () => Readable.from(Array(50).fill(Buffer.alloc(20_000, 'x')));
  await expect(unpack([{ path, read }])).rejects.toThrow(`${path} is cut short, damaged or encrypted`);
});
