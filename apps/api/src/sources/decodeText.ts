import { decodeBuffer } from 'encoding-sniffer';

/** The standard reads 1,024 bytes, but browsers also honour a `<meta charset>` that comes later in the head. */
const SNIFFED_BYTES = 8192;

/** Reads a page or a stylesheet by its byte order mark, else `charset`, else its own label, else as UTF-8. */
export function decodeText(bytes: Uint8Array, charset?: string): string {
  return decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
    transportLayerEncodingLabel: charset,
    defaultEncoding: 'utf-8',
    maxBytes: SNIFFED_BYTES,
  });
}
