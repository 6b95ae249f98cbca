// The records of a WARC 1.1 file.

import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { WARCRecord, WARCSerializer } from 'warcio';
import type { Page } from '../../engine/Page.ts';
import type { AssetFile } from '../assetTypes.ts';
import { USER_AGENT } from '../fetching/Fetcher.ts';

const warcVersion = 'WARC/1.1';
const XML_PAGE = /^\s*<(\?xml|rss|feed)\b(?![^]{0,1000}<html)/i;

export function infoRecord(): Promise<Uint8Array> {
  const info = { software: USER_AGENT.split(' ')[0], format: 'WARC File Format 1.1' };
  return WARCSerializer.serialize(WARCRecord.createWARCInfo({ warcVersion }, info));
}

/** A page is written in UTF-8, whatever it came in. Its header says so, and that outranks its own label. */
export function pageRecord({ url, html }: Page, date = new Date()): Promise<Uint8Array> {
  const mediaType = `${XML_PAGE.test(html) ? 'application/xml' : 'text/html'}; charset=utf-8`;
  return fileRecord({ url, mediaType, bytes: Buffer.from(html) }, date);
}

export function fileRecord({ url, mediaType, bytes }: AssetFile, date = new Date()): Promise<Uint8Array> {
  const isResponse = /^https?:/i.test(url) && !mediaType.startsWith('application/xml');
  const form = isResponse
    ? { httpHeaders: { 'Content-Type': mediaType, 'Content-Length': String(bytes.length) } }
    : { type: 'resource' as const, warcHeaders: { 'Content-Type': mediaType } };
  const record = WARCRecord.create({ type: 'response', ...commonFields(url, date), ...form }, [bytes]);
  // Left to warcio, each digest would start a WebAssembly instance, which takes longer than all the rest.
  const head = record.httpHeaders ? `${record.httpHeaders.toString()}\r\n` : '';
  record.warcHeaders.headers.set('WARC-Payload-Digest', digestOf('', bytes));
  record.warcHeaders.headers.set('WARC-Block-Digest', digestOf(head, bytes));
  return WARCSerializer.serialize(record);
}

function digestOf(head: string, bytes: Uint8Array): string {
  return `sha256:${createHash('sha256').update(head).update(bytes).digest('hex')}`;
}

export function redirectRecord(url: string, target: string, date = new Date()): Promise<Uint8Array> {
  const httpHeaders = { Location: new URL(target).href, 'Content-Length': '0' };
  const statusline = 'HTTP/1.1 301 Moved Permanently';
  return WARCSerializer.serialize(
    WARCRecord.create({ type: 'response', ...commonFields(url, date), statusline, httpHeaders }, []),
  );
}

/** In its standard spelling, an address holds nothing that could end a header. */
function commonFields(
  url: string,
  date: Date,
): { url: string; date: string; warcVersion: typeof warcVersion } {
  return { url: new URL(url).href, date: date.toISOString(), warcVersion };
}

/** Each record is gzipped by itself, so that readers can seek to it. */
export function packRecord(record: Uint8Array): Promise<Buffer> {
  return promisify(gzip)(record);
}
