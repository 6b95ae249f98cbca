import { Readable } from 'node:stream';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSavedFile } from './readSavedFile.ts';
import { splitLines } from './splitLines.ts';
import { warcResponse } from './warc.fixture.ts';

function rethrow(error) {
  throw error;
}
const read = (path: string, content: string | Buffer, baseUrl = 'file:///', onFault = rethrow) =>
  Readable.from(
    readSavedFile({ path, content: Readable.from(Buffer.from(content)) }, { baseUrl, onFault }),
  ).toArray();

describe('readSavedFile', () => {
  it.each([
    ['unlabelled UTF-8', Buffer.from('<p>café €')],
    ['labelled Windows-1252', Buffer.from('<meta charset=windows-1252><p>caf\xe9 \x80', 'latin1')],
    ['declared XML', Buffer.from('<?xml version="1.0" encoding="windows-1252"?><p>caf\xe9 \x80', 'latin1')],
    ['UTF-16', Buffer.from('\uFEFF<p>café €', 'utf16le')],
  ])('reads %s', async (_, bytes) => {
    expect((await read('a.html', bytes))[0].html).toMatch(/^<.*p>café €$/);
  });

  it('gives a file the address of its path under the base', async () => {
    expect((await read('a b/c#1?.html', '<p>', 'https://x.test/docs'))[0].url).toBe(
      'https://x.test/docs/a%20b/c%231%3F.html',
    );
    expect((await read('a/b.html', '<p>'))[0].url).toBe('file:///a/b.html');
    await expect(read('a.html', '', 'x.test')).rejects.toThrow(
      'The base address "x.test" is not an absolute one',
    );
  });

  it('tells a page by its content when its name does not, and gives a packed one its unpacked address', async () => {
    expect(await read('list.php', '<p>')).toEqual([{ url: 'file:///list.php', html: '<p>' }]);
    expect(await read('a.html.gz', gzipSync('<p>'))).toEqual([{ url: 'file:///a.html', html: '<p>' }]);
    await expect(read('notes.txt', 'x')).rejects.toThrow(
      'notes.txt is not HTML, XML, JSON, HAR, WARC, or JSON Lines',
    );
  });

  it('goes on past a line that it cannot read', async () => {
    const faults = [];
    const lines = 'broken\n{"url":"https://x.test/b","html":"b"}';
    const pages = await read('p.jsonl', lines, undefined, (error) => faults.push(error.message));
    expect(pages).toEqual([{ url: 'https://x.test/b', html: 'b' }]);
    expect(faults).toEqual([expect.stringContaining('p.jsonl, line 1: It is not JSON.')]);
  });

  it('reads JSON Lines with a byte order mark, CRLF and blank lines, compressed or not', async () => {
    const lines =
      '\uFEFF{"url":"https://x.test/a","html":"é"}\r\n\r\n{"url":"https://x.test/b","html":"b","n":1}';
    const pages = [
      { url: 'https://x.test/a', html: 'é' },
      { url: 'https://x.test/b', html: 'b' },
    ];
    expect(await read('p.jsonl', lines)).toEqual(pages);
    expect(await read('p.jsonl.gz', gzipSync(lines))).toEqual(pages);
    expect(await read('p.jsonl.gz', lines)).toEqual(pages);
    expect(await read('p.jsonl', gzipSync(lines))).toEqual(pages);
    expect(await read('p.json', JSON.stringify(pages, null, 2))).toEqual(pages);
  });

  it.each([
    ['p.jsonl', '\n{"url"', 'p.jsonl, line 2: It is not JSON.'],
    ['p.jsonl', 'null', 'p.jsonl, line 1: It must be an object with the strings "url" and "html".'],
    ['p.jsonl', '{"url":"/a","html":""}', 'p.jsonl, line 1: "/a" is not an absolute address'],
    ['p.jsonl', Buffer.from('{"html":"\xe9"}', 'latin1'), 'p.jsonl, line 1: It is not UTF-8 text.'],
    ['p.json', '[{"url":', 'p.json begins as a JSON list, but is damaged or cut short (SyntaxError: '],
    ['p.jsonl', '{}\r{}', 'Its lines end in CR alone.'],
    ['p.html', '', 'p.html is empty.'],
    ['p.zip', 'PK\x03\x04', 'p.zip is a zip file, or a document. If it holds pages, unpack it'],
    ['p.jsonl.gz', gzipSync('{}').subarray(0, 12), 'p.jsonl.gz is a gzip file that is cut short or damaged'],
    ['p.mhtml', 'From: <Saved by Blink>', 'p.mhtml is a page saved as one file, which is not read.'],
    ['p.warc', 'WARC/1.1\nWARC-Type: response\n', 'p.warc has had its line ends changed'],
    ['p.warc', 'WARC/1.1\r\nWARC-Type: response\r\n', 'p.warc is damaged'],
    ['p.warc', 'plain text\n\n', 'p.warc is damaged, or is not a WARC file.'],
  ])('names the fault in %s holding %j', async (path, content, message) => {
    await expect(read(path, content)).rejects.toThrow(message);
  });

  it('refuses a page that unpacks to more than the limit', async () => {
    await expect(read('a.html.gz', gzipSync(Buffer.alloc(50_000_001)))).rejects.toThrow(
      'a.html.gz: It is larger than the limit of 50 MB.',
    );
  });

  it('takes the pages from a WARC file, and leaves its errors and images', async () => {
    const records = [
      warcResponse(
        'https://x.test/',
        '200 OK\r\nContent-Type: text/html; charset=latin1',
        Buffer.from([0xe9]),
      ),
      warcResponse('https://x.test/gone', '404 Not Found\r\nContent-Type: text/html', 'gone'),
      warcResponse('https://x.test/a.png', '200 OK\r\nContent-Type: image/png', 'png'),
      warcResponse(
        'https://x.test/b',
        '200 OK\r\nContent-Type: text/html\r\nContent-Encoding: gzip',
        gzipSync('b'),
      ),
    ];
    const pages = [
      { url: 'https://x.test/', html: 'é' },
      { url: 'https://x.test/b', html: 'b' },
    ];
    expect(await read('a.warc', Buffer.concat(records))).toEqual(pages);
    expect(await read('a.warc.gz', Buffer.concat(records.map((record) => gzipSync(record))))).toEqual(pages);
  });

  it.each([
    ['Content-Encoding: br', brotliCompressSync('<p>Dill')],
    ['Content-Encoding: br', '<p>Dill'],
    ['Content-Encoding: gzip', '<p>Dill'],
    ['Transfer-Encoding: chunked', '3\r\n<p>\r\n4\r\nDill\r\n0\r\n\r\n'],
    ['Transfer-Encoding: chunked', '<p>Dill'],
  ])('reads an archived body with %s, whether or not that was undone', async (header, body) => {
    const record = warcResponse('https://x.test/', `200 OK\r\n${header}`, body);
    expect(await read('a.warc', record)).toEqual([{ url: 'https://x.test/', html: '<p>Dill' }]);
  });

  it('takes no part of a page from a record that is longer than it says', async () => {
    const record = warcResponse('https://x.test/', '200 OK\r\nContent-Type: text/html', '<p>Dill');
    await expect(read('a.warc', String(record).replace('Dill', 'Dill, fennel'))).rejects.toThrow(
      'a.warc, https://x.test/: The record is longer than it says.',
    );
  });

  it.each(['200 OK', '404 Not Found'])('stops at an archived %s that is cut short', async (head) => {
    const record = warcResponse('https://x.test/', head, '<p>Dill and fennel');
    await expect(read('a.warc', record.subarray(0, -10))).rejects.toThrow(
      'a.warc, https://x.test/: The file is cut short here. What comes before it was read.',
    );
  });
});

describe('splitLines', () => {
  it('gives the same lines however the stream is cut, and null for those that are too long', async () => {
    const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '\n') }));
    const property = fc.asyncProperty(chunks, async (texts) => {
      const lines = [];
      for await (const line of splitLines(
        Readable.from([...texts, 'z'].map((text) => Buffer.from(text))),
        4,
      )) {
        lines.push(line && line.toString());
      }
      expect(lines).toEqual(`${texts.join('')}z`.split('\n').map((line) => (line.length > 4 ? null : line)));
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe('a page that an archive does not hold whole', () => {
  const HTML = '200 OK\r\nContent-Type: text/html';
  const truncated = Buffer.from(
    warcResponse('https://a.example/', HTML, '<p>$4')
      .toString()
      .replace('WARC-Type', 'WARC-Truncated: length\r\nWARC-Type'),
  );

  it.each([
    [truncated, 'holds only the start of this page'],
    [warcResponse('https://a.example/', `${HTML}\r\nContent-Length: 9`, '<p>$4'), 'holds only the start'],
    [
      warcResponse('https://a.example/', `${HTML}\r\nContent-Encoding: compress`, 'x'),
      'packed as "compress"',
    ],
  ])('fails, and the next is read (%#)', async (record, message) => {
    const faults = [];
    const file = Buffer.concat([record, warcResponse('https://a.example/b', HTML, '<p>b')]);
    const pages = await read('a.warc', file, 'file:///', (error) => faults.push(error.message));
    expect([pages.map(({ html }) => html), faults]).toEqual([['<p>b'], [expect.stringContaining(message)]]);
  });

  it('is not one that Zstandard has packed', async () => {
    // A frame of 9 bytes in one block, which is stored as it is.
    const frame = Buffer.concat([Buffer.from('28b52ffd2009490000', 'hex'), Buffer.from('<p>$49.50')]);
    const [page] = await read(
      'a.warc',
      warcResponse('https://a.example/', `${HTML}\r\nContent-Encoding: zstd`, frame),
    );
    expect(page.html).toBe('<p>$49.50');
  });
});
