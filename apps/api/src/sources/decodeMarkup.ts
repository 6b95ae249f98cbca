import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { escapeAttribute } from 'entities/escape';
import { readMarkup } from '../engine/html/index.ts';
import { decodeText, encodingOf } from './decodeText.ts';

const QUERY_TO_ENCODE = /^([^?#]*\?)([^#]*[^\0-\x7f][^#]*)/;

/**
 * A page's bytes as text. A browser sends a link's query in its page's encoding, which the text no longer tells. So
 * in a page that is not in Unicode, such queries are written out as they would be sent.
 */
export function decodeMarkup(bytes: Uint8Array, charset?: string): string {
  const encoding = encodingOf(bytes, charset);
  const html = decodeText(bytes, encoding);
  if (/^utf/i.test(encoding)) return html;
  const document = readMarkup(html);
  let [written, from] = ['', 0];
  document.eachAttribute(['href', 'src'], (node, name, address) => {
    const span = QUERY_TO_ENCODE.test(address) && document.attributeSpan(node, name);
    if (!span || span.start < from) return;
    const sent = address.replace(
      QUERY_TO_ENCODE,
      (_, path, query) => path + percentEncodeAfterEncoding(encoding, query, ' "#\'<>'),
    );
    written += html.slice(from, span.start) + escapeAttribute(sent).replaceAll("'", '&#39;');
    from = span.end;
  });
  return written + html.slice(from);
}
