import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { pageRecord } from './warcRecords.ts';

const sha256 = (text) => `sha256:${createHash('sha256').update(text).digest('hex')}`;

it.each(['https://shop.example/', 'file:///index.html'])(
  'gives %s the digests of what is written',
  async (url) => {
    const html = '<p>Café</p>';
    const record = Buffer.from(await pageRecord({ url, html })).toString();
    const [, head, block] = /^(.*?\r\n)\r\n(.*)\r\n\r\n$/s.exec(record);
    expect(head).toContain(`WARC-Payload-Digest: ${sha256(html)}\r\n`);
    expect(head).toContain(`WARC-Block-Digest: ${sha256(block)}\r\n`);
  },
);
