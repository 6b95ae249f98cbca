import { isUtf8 } from 'node:buffer';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { isObject, parseJson, type Json } from '../json/Json.ts';
import { jsonToXml } from '../json/jsonToXml.ts';
import { MAX_PAGE_BYTES, tooLarge } from '../limits.ts';
import type { RawPage } from '../RawPage.ts';
import { readCapped } from '../readCapped.ts';
import { isHar, splitHar } from './splitHar.ts';
import type { ArchiveListener } from './splitWarc.ts';

/** A browser's record holds every image and script, as text. It is parsed whole. */
const MAX_HAR_BYTES = 400_000_000;

/** A file that is one JSON value: a browser's record, a list of saved pages, or else data, which is one page. */
export async function* splitJson(
  { name, url, mayBeHar }: { name: string; url: string; mayBeHar: boolean },
  chunks: AsyncIterable<Buffer>,
  listener?: ArchiveListener,
): AsyncGenerator<RawPage> {
  const bytes = await readCapped(chunks, mayBeHar ? MAX_HAR_BYTES : MAX_PAGE_BYTES);
  if (!bytes && mayBeHar) throw new LimitError(`${name}: ${tooLarge(MAX_HAR_BYTES)}`);
  if (!bytes)
    throw new LimitError(
      `${name}: ${tooLarge(MAX_PAGE_BYTES)} If it lists pages, make JSON Lines of it, as with jq -c '.[]'.`,
    );
  if (!isUtf8(bytes)) throw new InputError(`${name} is not UTF-8 text. Save it as UTF-8.`);
  const json = parse(name, bytes.toString().trimStart());
  const items = [json].flat();
  if (mayBeHar && isHar(json)) {
    yield* splitHar(name, json, listener);
  } else if (items.some((item) => isObject(item) && 'url' in item && 'html' in item)) {
    for (const [index, item] of items.entries()) {
      yield { place: `${name}, item ${index + 1}`, kind: 'json', bytes: Buffer.from(JSON.stringify(item)) };
    }
  } else {
    yield { place: name, kind: 'utf8', url, bytes: Buffer.from(jsonToXml(json)) };
  }
}

/** Several values, one a line, are read as a list. */
function parse(name: string, text: string): Json {
  try {
    return parseJson(/^\{.*\}\s*\n\{/.test(text) ? `[${text.trim().replace(/\s*\n\s*/g, ',')}]` : text);
  } catch (error) {
    const kind = text.startsWith('[') ? 'a JSON list' : 'JSON';
    throw new InputError(`${name} begins as ${kind}, but is damaged or cut short (${String(error)}).`);
  }
}
