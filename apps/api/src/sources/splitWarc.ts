import { WARCParser } from 'warcio';
import { InputError } from '../engine/InputError.ts';
import { MAX_PAGE_BYTES } from './limits.ts';
import { isHtml, parseContentType } from './mediaTypes.ts';
import type { RawPage } from './RawPage.ts';
import { readCapped } from './readCapped.ts';

/** The HTML pages that were fetched with success into a web archive. */
export async function* splitWarc(name: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<RawPage> {
  for await (const record of new WARCParser(chunks)) {
    if (!record.warcType) throw new InputError(`${name} is damaged, or is not a WARC file.`);
    const url = record.warcTargetURI;
    const response = record.warcType === 'response' ? record.getResponseInfo() : null;
    const isStored = record.warcType === 'resource' || Number(response?.status) === 200;
    const { mediaType, charset } = parseContentType(
      response ? response.headers.get('content-type') : record.warcContentType,
    );
    if (!url || !URL.canParse(url) || !isStored || !isHtml(mediaType)) continue;

    const place = `${name}, ${url}`;
    const bytes = await readCapped(record, MAX_PAGE_BYTES);
    yield bytes ? { place, kind: 'markup', url, bytes, charset } : { place, kind: 'oversized' };
  }
}
