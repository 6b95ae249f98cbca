import { promisify } from 'node:util';
import { brotliDecompress, gunzip, inflate } from 'node:zlib';
import { Decompress } from 'fzstd';
import { InputError, LimitError } from '../engine/InputError.ts';
import { tooLarge } from './limits.ts';

type Decompressor = (bytes: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

const DECOMPRESSORS = new Map<string, Decompressor>([
  ['gzip', promisify(gunzip)],
  ['x-gzip', promisify(gunzip)],
  ['deflate', promisify(inflate)],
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
    const isTooLarge = error instanceof Error && 'code' in error && error.code === 'ERR_BUFFER_TOO_LARGE';
    throw isTooLarge ? new LimitError(tooLarge(maxBytes)) : error;
  });
}

async function unzstd(bytes: Buffer, { maxOutputLength }: { maxOutputLength: number }): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  new Decompress((chunk) => {
    if ((length += chunk.length) > maxOutputLength) throw new LimitError(tooLarge(maxOutputLength));
    chunks.push(chunk);
  }).push(bytes, true);
  return Buffer.concat(chunks);
}
