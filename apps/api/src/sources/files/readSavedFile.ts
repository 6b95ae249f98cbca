import type { Readable } from 'node:stream';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { decodePage } from '../RawPage.ts';
import { addressUnder, splitSavedFile } from './splitSavedFile.ts';
import type { ArchiveListener } from './splitWarc.ts';

interface Options {
  baseUrl: string;
  /** Told of each page that cannot be read. The pages after it go on. */
  onFault(error: InputError): void;
  listener?: ArchiveListener;
}

/** The pages in an uploaded HTML, XML, JSON, HAR or WARC file. */
export async function* readSavedFile(
  { path, content }: { path: string; content: Readable },
  { baseUrl, onFault, listener }: Options,
): AsyncGenerator<Page> {
  for await (const raw of splitSavedFile(
    { name: path, url: addressUnder(baseUrl, path), content },
    listener,
  )) {
    try {
      yield await decodePage(raw);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onFault(new InputError(`${raw.place}: ${error.message}`));
    }
  }
}
