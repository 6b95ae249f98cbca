import { escapeAttribute } from 'entities/escape';
import { InputError } from '../../engine/InputError.ts';
import { decodeMarkup } from '../decodeMarkup.ts';
import type { Fetched } from '../fetching/Fetcher.ts';
import { parseJson, startsAsJson } from '../json/Json.ts';
import { pageOfJson } from '../json/pageOfJson.ts';
import { isHtmlOrXml } from '../mediaTypes.ts';

const PEEKED_BYTES = 64;

/** A reply as a page's source, with a note if its list goes on out of reach. Undefined if it is no page. */
export function sourceOf({
  url,
  bytes,
  mediaType,
  charset,
  headers,
}: Fetched): { html: string; note?: string } | undefined {
  if (startsAsJson(bytes.toString('utf8', 0, PEEKED_BYTES))) {
    try {
      return pageOfJson(parseJson(new TextDecoder().decode(bytes)), url, headers);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      if (mediaType.endsWith('json'))
        throw new InputError(`Its JSON is damaged or cut short (${error.message}).`);
    }
  }
  if (!isHtmlOrXml(mediaType)) return undefined;
  const html = decodeMarkup(bytes, charset);
  // The header means the same as the element, in which it is stored with the page.
  const refresh = headers.refresh && Buffer.from(headers.refresh, 'latin1').toString();
  return {
    html: refresh ? `${html}<meta http-equiv="refresh" content="${escapeAttribute(refresh)}">` : html,
  };
}
