import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { load } from 'cheerio';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readDocument } from '../../apps/api/src/engine/html/index.ts';
import { discover, extract, inferHierarchy, parseRule } from '../../apps/api/src/engine/index.ts';
import { assetsOf, renderView } from '../../apps/api/src/engine/view/index.ts';
import { readSavedFile } from '../../apps/api/src/sources/files/readSavedFile.ts';
import { warcResponse } from '../../apps/api/src/sources/files/warc.fixture.ts';
import { damaged, markup, runs, unlessRefused } from './generators.ts';

const url = 'https://shop.test/';

describe('any markup', () => {
  it('takes its place in a tree', () => {
    const property = fc.property(markup, markup, (home, other) => {
      const topics = inferHierarchy([
        { url, html: home },
        { url: `${url}a`, html: other },
      ]);
      expect(topics.map(({ parent }) => parent)).toEqual([null, url]);
    });
    fc.assert(property, runs(200));
  });

  it('gives rules that extract the same after they are saved and read again', async () => {
    const property = fc.asyncProperty(markup, async (html) => {
      for (const rule of (await unlessRefused(() => discover([{ url, html }]))) ?? []) {
        const saved = parseRule(JSON.parse(JSON.stringify(rule)));
        expect(extract(saved, { url, html })).toEqual(extract(rule, { url, html }));
      }
    });
    await fc.assert(property, runs(200));
  });

  it('is shown with no script, no handler, and no address but ours', () => {
    const property = fc.property(markup, (html) => {
      const $ = load(
        renderView({ url, html }, () => '/ours'),
        { scriptingEnabled: false },
      );
      expect($('script, iframe, frame, object, base, meta, a[href], [action]').toArray()).toEqual([]);
      for (const [name, value] of $('*')
        .toArray()
        .flatMap(({ attribs }) => Object.entries(attribs))) {
        expect(name).not.toMatch(/^on/);
        if (/^(src|srcset|href|poster|background)$/.test(name)) expect(value).toMatch(/^(\/ours|#)/);
      }
      for (const asset of assetsOf(readDocument(html), url)) expect(asset).toMatch(/^https?:\/\//);
    });
    fc.assert(property, runs(400));
  });
});

describe('a damaged file of pages', () => {
  const page = { url, html: '<meta charset=utf-8><p>Crème' };
  const records = [
    warcResponse(url, '200 OK\r\nContent-Type: text/html; charset=utf-8', page.html),
    warcResponse(`${url}a`, '301 Moved\r\nLocation: /', ''),
    warcResponse(`${url}b`, '200 OK\r\nContent-Encoding: gzip', gzipSync(page.html)),
    warcResponse(`${url}c`, '200 OK\r\nTransfer-Encoding: chunked', '3\r\n<p>\r\n0\r\n\r\n'),
  ];

  it.for([
    ['a.html', Buffer.from(page.html)],
    ['a.jsonl', Buffer.from(`${JSON.stringify(page)}\n`.repeat(2))],
    ['a.json', Buffer.from(JSON.stringify([page, page], null, 1))],
    ['a.warc', Buffer.concat(records)],
    ['a.warc.gz', Buffer.concat(records.map((record) => gzipSync(record)))],
  ] as const)('such as %s gives pages, or says what is wrong', async ([path, file]) => {
    // warcio has its own say about damage.
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const property = fc.asyncProperty(damaged(file), async (bytes) => {
      const pages = readSavedFile({ path, content: Readable.from(bytes) }, { baseUrl: url, onFault() {} });
      for (const read of (await unlessRefused(() => Readable.from(pages).toArray())) ?? []) {
        expect([URL.parse(read.url) !== null, typeof read.html]).toEqual([true, 'string']);
      }
    });
    await fc.assert(property, runs(150));
  });
});
