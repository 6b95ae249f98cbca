import { finished, Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import ZipStream from 'zip-stream';
import type { ExportedFile } from './exportFiles.ts';

/** Streams files to `out` as a zip file. On an error `out` is destroyed, so that a part never passes for the whole. */
export async function writeZip(files: AsyncIterable<ExportedFile>, out: Writable): Promise<void> {
  const zip = new ZipStream();
  const written = pipeline(zip, out);
  const add = ({ path: name, content }: ExportedFile): Promise<void> =>
    new Promise((resolve, reject) => {
      // Images are packed already.
      const store = content instanceof Uint8Array;
      const source =
        store || typeof content === 'string'
          ? Buffer.from(content)
          : Readable.from(content).on('error', reject);
      const stopWatching = finished(out, (error) => reject(error ?? new Error('The download has ended.')));
      zip.entry(source, { name, store }, (error) => {
        stopWatching();
        if (error) reject(error);
        else resolve();
      });
    });
  async function fill(): Promise<void> {
    for await (const file of files) await add(file);
    zip.finalize();
  }
  await Promise.all([written, fill().catch((error: Error) => zip.destroy(error))]);
}
