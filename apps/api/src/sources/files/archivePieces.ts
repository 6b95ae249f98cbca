import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Unzip, UnzipInflate } from 'fflate';
import { extract } from 'tar-stream';
import { InputError } from '../../engine/InputError.ts';

/** The start of a file in an archive, or the next of its bytes. */
export type ArchivePiece = { path: string } | { bytes: Uint8Array };

/** Deflate gives at most a thousand times as much, so this bounds what one step holds. */
const STEP_BYTES = 16 * 1024;
/** A zip file's directory ends with this mark, and then with a comment of at most 64 KB. */
const END_OF_ZIP = 'PK\x05\x06';
const TAIL_BYTES = 66_000;

export function isArchive(path: string): boolean {
  return /\.(zip|tar|tar\.gz|tgz)$/i.test(path);
}

/** The files in a zip or tar archive, as they stream by. Folders and links are passed over. */
export async function* archivePieces(
  name: string,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<ArchivePiece> {
  // A failure to get the bytes says nothing about the archive, so it is passed on as it is.
  let sourceFault: unknown;
  // A stream that is destroyed throws its error into the generator, at `yield`.
  let isReading = true;
  async function* watched(): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of chunks) {
        isReading = false;
        yield chunk;
        isReading = true;
      }
    } catch (error) {
      if (isReading) sourceFault = error;
      throw error;
    }
  }
  const content = Readable.from(watched(), { objectMode: false });
  try {
    yield* /\.zip$/i.test(name) ? zipPieces(content) : tarPieces(content, /gz$/i.test(name));
  } catch (error) {
    if (sourceFault || !(error instanceof Error)) throw sourceFault ?? error;
    throw new InputError(
      `${name} is cut short, damaged or encrypted, so none of it was read (${error.message}).`,
    );
  } finally {
    content.destroy();
  }
}

async function* zipPieces(content: Readable): AsyncGenerator<ArchivePiece> {
  const pieces: ArchivePiece[] = [];
  const zip = new Unzip((file) => {
    const isFolder = file.name.endsWith('/');
    if (!isFolder) pieces.push({ path: file.name });
    file.ondata = (error, bytes) => {
      if (error) throw error;
      if (!isFolder) pieces.push({ bytes });
    };
    file.start();
  });
  zip.register(UnzipInflate);
  let tail = Buffer.alloc(0);
  for await (const chunk of content) {
    tail = Buffer.concat([tail.subarray(-TAIL_BYTES), chunk]);
    for (let start = 0; start < chunk.length; start += STEP_BYTES) {
      zip.push(chunk.subarray(start, start + STEP_BYTES));
      yield* pieces.splice(0);
    }
  }
  if (!tail.includes(END_OF_ZIP)) throw new Error('it has no directory');
  zip.push(new Uint8Array(), true);
  yield* pieces;
}

async function* tarPieces(content: Readable, isPacked: boolean): AsyncGenerator<ArchivePiece> {
  const tar = extract();
  // An error on any of the streams reaches whoever reads the last one.
  pipeline([content, ...(isPacked ? [createGunzip()] : []), tar], () => {});
  for await (const entry of tar) {
    const isFile = entry.header.type === 'file';
    if (isFile) yield { path: entry.header.name };
    for await (const bytes of entry) if (isFile && bytes instanceof Uint8Array) yield { bytes };
  }
}
