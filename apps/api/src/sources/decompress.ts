import { promisify } from 'node:util';
import { brotliDecompress, createInflateRaw, gunzip, inflate, inflateRaw } from 'node:zlib';
import { Decompress } from 'fzstd';
import { InputError, LimitError } from '../engine/InputError.ts';
import { tooLarge } from './limits.ts';

type Limit = { maxOutputLength: number };
type Decompressor = (bytes: Buffer, options: Limit) => Promise<Buffer>;

const DECOMPRESSORS = new Map<string, Decompressor>([
  ['gzip', ungzip],
  ['x-gzip', ungzip],
  ['deflate', undeflate],
  ['br', promisify(brotliDecompress)],
  ['zstd', unzstd],
]);
/** Packings that exist and are not read. Servers also put other words here, such as a charset, which browsers pass over. */
const UNREAD = /^(x-)?(compress|dcb|dcz|bzip2|xz|lzma|sdch)$|,/;

/** Takes the value of a `Content-Encoding` header, in lower case. */
export function canDecompress(encoding: string): boolean {
  return !UNREAD.test(encoding);
}

export async function decompress(bytes: Buffer, encoding: string, maxBytes: number): Promise<Buffer> {
  if (!canDecompress(encoding))
    throw new InputError(`It is packed as "${encoding}", which cannot be unpacked.`);
  const unpack = DECOMPRESSORS.get(encoding);
  if (!unpack || bytes.length === 0) return bytes;
  return unpack(bytes, { maxOutputLength: maxBytes }).catch((error: unknown) => {
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    if ('code' in error && error.code === 'ERR_BUFFER_TOO_LARGE') throw new LimitError(tooLarge(maxBytes));
    throw new InputError(`It is packed as "${encoding}", but is damaged or cut short (${error.message}).`);
  });
}

/** Some servers write a comment or a warning after the stream, which zlib takes for the start of a second one. */
async function ungzip(bytes: Buffer, options: Limit): Promise<Buffer> {
  try {
    return await promisify(gunzip)(bytes, options);
  } catch (error) {
    if (!(error instanceof Error) || error.message !== 'incorrect header check') throw error;
    if (bytes.toString('hex', 0, 2) !== '1f8b') throw error;
    return promisify(gunzip)(bytes.subarray(0, await endOfGzip(bytes, options)), options);
  }
}

/** Where the last of a body's gzip members ends, by RFC 1952. */
async function endOfGzip(bytes: Buffer, { maxOutputLength }: Limit): Promise<number> {
  const [HEAD_BYTES, TRAILER_BYTES] = [10, 8];
  const [HAS_CHECK, HAS_EXTRA, HAS_NAME, HAS_COMMENT] = [2, 4, 8, 16];
  let [at, unpacked] = [0, 0];
  while (bytes.toString('hex', at, at + 2) === '1f8b') {
    const flags = bytes[at + 3];
    at += HEAD_BYTES;
    if (flags & HAS_EXTRA) at += 2 + bytes.readUInt16LE(at);
    for (const text of [HAS_NAME, HAS_COMMENT])
      if (flags & text) at = bytes.indexOf(0, at) + 1 || bytes.length;
    if (flags & HAS_CHECK) at += 2;
    const inflater = createInflateRaw().end(bytes.subarray(at));
    for await (const chunk of inflater) {
      if ((unpacked += chunk.length) > maxOutputLength) throw new LimitError(tooLarge(maxOutputLength));
    }
    at += inflater.bytesWritten + TRAILER_BYTES;
  }
  return at;
}

/** The standard asks for zlib's wrapping, whose first two bytes are a multiple of 31. Many servers leave it out. */
function undeflate(bytes: Buffer, options: Limit): Promise<Buffer> {
  const isWrapped = (bytes[0] & 0x0f) === 8 && (bytes[0] * 256 + bytes[1]) % 31 === 0;
  return promisify(isWrapped ? inflate : inflateRaw)(bytes, options);
}

async function unzstd(bytes: Buffer, { maxOutputLength }: Limit): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  new Decompress((chunk) => {
    if ((length += chunk.length) > maxOutputLength) throw new LimitError(tooLarge(maxOutputLength));
    chunks.push(chunk);
  }).push(bytes, true);
  return Buffer.concat(chunks);
}
