import { isUtf8 } from 'node:buffer';
import { InputError, LimitError } from '../engine/InputError.ts';
import type { Page, Sheets } from '../engine/Page.ts';
import { MAX_PAGE_BYTES, tooLarge } from './limits.ts';

/**
 * A page that has been cut out of its file but not yet read, which is the costly part and can be done on
 * another thread. `place` says where it is, such as "pages.jsonl, line 3".
 */
export type RawPage = { place: string; sheets?: Sheets } & (
  | { kind: 'markup'; url: string; bytes: Uint8Array; charset?: string }
  | { kind: 'utf8'; url: string; bytes: Uint8Array }
  | { kind: 'json'; bytes: Uint8Array }
  /** `fault` is a sentence that says why there is no page to read. */
  | { kind: 'unreadable'; fault: string }
  | { kind: 'oversized' }
);

/** An `InputError` from here leaves it to the caller to name the place. */
export async function decodePage(raw: RawPage): Promise<Page> {
  if (raw.kind === 'oversized') throw new LimitError(tooLarge(MAX_PAGE_BYTES));
  if (raw.kind === 'unreadable') throw new InputError(raw.fault);
  if (raw.kind === 'json') return parsePage(raw.bytes);
  const styles = raw.sheets && { sheets: raw.sheets };
  if (raw.kind === 'utf8') return { url: raw.url, html: new TextDecoder().decode(raw.bytes), ...styles };
  const { decodeMarkup } = await import('./decodeMarkup.ts');
  return { url: raw.url, html: decodeMarkup(raw.bytes, raw.charset), ...styles };
}

function parsePage({ buffer, byteOffset, length }: Uint8Array): Page {
  const bytes = Buffer.from(buffer, byteOffset, length);
  if (!isUtf8(bytes)) throw new InputError('It is not UTF-8 text. Save the file as UTF-8.');
  // Trimming also takes off a byte order mark.
  const { url, html } = parseObject(bytes.toString().trimStart());
  if (typeof url !== 'string' || typeof html !== 'string') {
    throw new InputError('It must be an object with the strings "url" and "html".');
  }
  if (!URL.parse(url)) {
    throw new InputError(`"${url}" is not an absolute address, such as https://example.com/page.`);
  }
  return { url, html };
}

function parseObject(line: string): Record<string, unknown> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    if (/\}\r+\{/.test(line))
      throw new InputError('Its lines end in CR alone. Save the file with LF or CRLF.');
    throw new InputError('It is not JSON. The file must be UTF-8, with one {"url", "html"} object a line.');
  }
}
