import { isUtf8 } from 'node:buffer';
import { AsyncIterReader, WARCParser, type WARCRecord } from 'warcio';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { isAssetType, MAX_ASSET_BYTES, type AssetFile } from '../assetTypes.ts';
import { canDecompress, decompress } from '../decompress.ts';
import { MAX_PAGE_BYTES } from '../limits.ts';
import { isHtml, isHtmlOrXml, parseContentType } from '../mediaTypes.ts';
import type { RawPage } from '../RawPage.ts';
import { readCapped } from '../readCapped.ts';

const SLICE_BYTES = 65_536;
const CUT_SHORT = 'The archive holds only the start of this page. Crawl it again, with no limit on its size.';

/** For a reader that wants more of an archive than its pages. */
export interface ArchiveListener {
  onAsset?(file: AssetFile): Promise<void>;
  /** A redirect has a `target`. */
  onAnswer(url: string, status: number, target?: string): void;
}

/** The pages that were fetched with success into a web archive. */
export async function* splitWarc(
  name: string,
  chunks: AsyncIterable<Buffer>,
  listener?: ArchiveListener,
): AsyncGenerator<RawPage> {
  const file = new AsyncIterReader(inSlices(chunks));
  for await (const record of new WARCParser(file)) {
    if (!record.warcType || !record.warcHeader('Content-Length'))
      throw new InputError(`${name} is damaged, or is not a WARC file.`);
    // Version 1.0 of the standard put addresses in angle brackets by mistake, and wget followed it.
    const url = record.warcTargetURI?.replace(/^<(.*)>$/, '$1') ?? '';
    const place = url ? `${name}, ${url}` : name;
    const page = URL.parse(url) ? await readRecord(record, { url, place }, listener) : undefined;
    await readToEnd(record, place);
    if (!(await isBetweenRecords(file))) {
      throw new InputError(
        `${place}: The record is longer than it says. Was the file edited, or copied as text?`,
      );
    }
    if (page) yield page;
  }
}

async function readRecord(
  record: WARCRecord,
  { url, place }: { url: string; place: string },
  listener?: ArchiveListener,
): Promise<RawPage | undefined> {
  const response = record.warcType === 'response' ? record.getResponseInfo() : null;
  const status = record.warcType === 'resource' ? 200 : Number(response?.status);
  const target = status >= 300 && status < 400 && URL.parse(response?.headers.get('location') ?? '', url);
  if (status > 0) listener?.onAnswer(url, status, target ? target.href : undefined);
  if (status !== 200) return undefined;

  const { mediaType, charset } = parseContentType(
    response ? response.headers.get('content-type') : record.warcContentType,
  );
  // XML that a crawler came across is a sitemap or a feed. XML that was put there on purpose is a page.
  if (response ? isHtml(mediaType) : isHtmlOrXml(mediaType)) {
    const fault = faultOf(record);
    if (fault) return { place, kind: 'unreadable', fault };
    const bytes = await readBody(record, place, MAX_PAGE_BYTES);
    if (bytes && isCutShort(record, bytes)) return { place, kind: 'unreadable', fault: CUT_SHORT };
    if (bytes && isStillPacked(record, bytes))
      return { place, kind: 'unreadable', fault: 'Its packed body is damaged.' };
    return bytes ? { place, kind: 'markup', url, bytes, charset } : { place, kind: 'oversized' };
  }
  if (listener?.onAsset && isAssetType(mediaType) && !faultOf(record)) {
    const bytes = await readBody(record, place, MAX_ASSET_BYTES);
    if (bytes) await listener.onAsset({ url, mediaType, bytes });
  }
  return undefined;
}

/** In a file that is cut short, warcio gives half a record for a whole one, and never finishes skipping one. */
async function readToEnd({ _reader: rest }: WARCRecord, place: string): Promise<void> {
  for await (const _ of rest);
  if ('limit' in rest && Number(rest.limit) > 0) {
    throw new InputError(`${place}: The file is cut short here. What comes before it was read.`);
  }
}

/** Line breaks follow a record. Where something else does, warcio only warns, and gives a part of the page. */
async function isBetweenRecords(file: AsyncIterReader): Promise<boolean> {
  for await (const next of file) {
    file.unread(next);
    return /^([\r\n]|WARC\/|$)/.test(String.fromCharCode(...next.subarray(0, 5)));
  }
  return true;
}

/** warcio unpacks all that it is given at once, which can be a thousand times as much. */
async function* inSlices(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES)
      yield chunk.subarray(start, start + SLICE_BYTES);
  }
}

/** Why a record's body cannot be read, if its headers tell. */
function faultOf(record: WARCRecord): string | undefined {
  if (record.warcHeader('WARC-Truncated') || record.warcHeader('WARC-Segment-Number')) return CUT_SHORT;
  const encoding = encodingOf(record);
  return canDecompress(encoding) ? undefined : `It is packed as "${encoding}", which cannot be unpacked.`;
}

/** Not every crawler marks a record when its connection broke. */
function isCutShort(record: WARCRecord, body: Buffer): boolean {
  const promised = Number(record.httpHeaders?.headers.get('content-length'));
  return !encodingOf(record) && body.length < promised && !/<\/html>/i.test(body.subarray(-1000).toString());
}

function isStillPacked(record: WARCRecord, body: Buffer): boolean {
  return (
    /^(br|zstd)$/.test(encodingOf(record)) &&
    !/^\s*</.test(new TextDecoder().decode(body.subarray(0, 1000))) &&
    !isUtf8(body)
  );
}

function encodingOf({ httpHeaders }: WARCRecord): string {
  return httpHeaders?.headers.get('content-encoding')?.toLowerCase() ?? '';
}

/** warcio undoes chunking, gzip and deflate, but not Brotli or Zstandard. */
async function readBody(record: WARCRecord, place: string, maxBytes: number): Promise<Buffer | null> {
  const bytes = await readCapped(record, maxBytes);
  await readToEnd(record, place);
  if (!bytes || !/^(br|zstd)$/.test(encodingOf(record))) return bytes;
  return decompress(bytes, encodingOf(record), maxBytes).catch((error: unknown) =>
    // Browsers' archives keep the header on a body that they have already unpacked.
    error instanceof LimitError ? null : bytes,
  );
}
