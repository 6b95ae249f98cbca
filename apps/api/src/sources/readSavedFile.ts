import { Readable } from 'node:stream';
import { InputError } from '../engine/InputError.ts';
import type { Page } from '../engine/Page.ts';
import { decodePage } from './RawPage.ts';
import { addressUnder, formatOf, splitSavedFile } from './splitSavedFile.ts';

/** The pages in an uploaded HTML, XML, JSON Lines or WARC file. A file of another type has none. */
export async function* readSavedFile(
  { path, bytes }: { path: string; bytes: Uint8Array },
  { baseUrl }: { baseUrl?: string } = {},
): AsyncGenerator<Page> {
  if (!formatOf(path)) return;
  const url = addressUnder(baseUrl ?? 'file:///', path);
  const content = Readable.from(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  for await (const raw of splitSavedFile({ name: path, url, content })) {
    yield await decodePage(raw).catch((error: unknown) => {
      if (error instanceof InputError) error.message = `${raw.place}: ${error.message}`;
      throw error;
    });
  }
}
