import { expect, it } from 'vitest';
import { batchesOf } from './uploads.ts';

const filesOf = (...megabytes) => megabytes.map((size) => ({ name: `${size}.warc`, size: size * 1_000_000 }));

it('fills each request up to what the server takes, keeping the files in order', () => {
  expect(batchesOf(filesOf(0, 30, 18, 1, 48))).toEqual([filesOf(0, 30, 18), filesOf(1), filesOf(48)]);
});

it('names a file that is too large, before anything is sent', () => {
  expect(() => batchesOf(filesOf(1, 49))).toThrow('49.warc is larger than 48 MB. Split it, or leave it out.');
});
