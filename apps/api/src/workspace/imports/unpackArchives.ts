import { createReadStream } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { LimitError } from '../../engine/InputError.ts';
import { archivePieces, isArchive } from '../../sources/files/archivePieces.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import type { ImportedFile } from './importFiles.ts';
import { checkFileCount, checkPath, MAX_GIGABYTES } from './uploadLimits.ts';

/** An upload's files or, if all are archives, what those hold. These lie in `folder`, under numbers for names. */
export async function unpackArchives(
  job: RunningJob,
  files: ImportedFile[],
  { folder, hasAddress }: { folder: string; hasAddress: boolean },
): Promise<ImportedFile[]> {
  // An archive among other files is one of their site's downloads.
  if (!files.every(({ path }) => isArchive(path))) return files;
  let [count, size] = [files.length, 0];

  async function unpack(archive: ImportedFile): Promise<ImportedFile[]> {
    job.report({ stage: 'Unpacking', done: 0 }, archive.path);
    const copies = new Map<string, string>();
    let copy = '';
    for await (const piece of archivePieces(archive.path, archive.read())) {
      job.signal.throwIfAborted();
      if ('path' in piece) {
        checkFileCount(++count);
        copy = join(folder, String(count));
        copies.set(checkPath(posix.join('/', piece.path.replaceAll('\\', '/')).slice(1)), copy);
        await writeFile(copy, '');
        continue;
      }
      size += piece.bytes.length;
      if (size > MAX_GIGABYTES * 1e9)
        throw new LimitError(`An upload’s archives can unpack to at most ${MAX_GIGABYTES} GB. Split it.`);
      await appendFile(copy, piece.bytes);
    }
    const top = hasAddress ? onlyFolderOf([...copies.keys()]) : '';
    return [...copies].map(([path, file]) => ({
      path: path.startsWith(top) ? path.slice(top.length) : path,
      read: () => createReadStream(file),
    }));
  }

  const unpacked: ImportedFile[][] = [];
  for (const file of files) unpacked.push(await unpack(file));
  return unpacked.flat();
}

/** The one folder that holds all of an archive, which the upload's address then stands for. */
function onlyFolderOf(paths: string[]): string {
  const own = paths.filter((path) => !/^(\.|__MACOSX\/)/.test(path));
  const folder = /^[^/]*\//.exec(own[0] ?? '')?.[0] ?? '';
  return own.every((path) => path.startsWith(folder)) ? folder : '';
}
