import { isUtf8 } from 'node:buffer';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { analyse } from 'chardet';
import { getEncoding } from 'encoding-sniffer/sniffer';

/** No label gives this encoding, so it shows that a text has none. */
const UNLABELLED = 'x-user-defined';

/** A label belongs within the first of these, and nearly always stands within the second. Each byte looked at is slow. */
const [START_BYTES, HEAD_BYTES] = [1024, 8192];

/** The detector is this sure of any encoding in which a few bytes happen to be valid. */
const CHANCE = 15;

/** As in a browser: by the byte order mark, else `charset`, else the text's own label, however late, else by its bytes. */
export function encodingOf(bytes: Uint8Array, charset?: string): string {
  const labelWithin = (maxBytes: number): string | undefined => {
    const found = getEncoding(bytes, {
      transportLayerEncodingLabel: charset,
      defaultEncoding: UNLABELLED,
      maxBytes,
    });
    return found === UNLABELLED ? undefined : found;
  };
  const early = labelWithin(START_BYTES) ?? labelWithin(HEAD_BYTES);
  return early ?? (isUtf8(bytes) ? 'UTF-8' : (labelWithin(bytes.length) ?? guessed(bytes)));
}

/** The likeliest of the encodings that browsers know. The detector reads little, so it is given only lines that can tell. */
function guessed({ buffer, byteOffset, length }: Uint8Array): string {
  const lines = Buffer.from(buffer, byteOffset, length)
    .toString('latin1')
    .split(/[<>\n]/);
  const telling = Buffer.from(lines.filter((line) => /[\x80-\xff]/.test(line)).join(' '), 'latin1');
  const likely = analyse(telling).filter(({ confidence }) => confidence > CHANCE);
  return likely.flatMap(({ name }) => normalizeEncoding(name) ?? [])[0] ?? 'windows-1252';
}

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}
