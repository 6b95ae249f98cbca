import {
  closeSync,
  createWriteStream,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Writable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { ZodType } from 'zod';
import { InputError } from '../../engine/InputError.ts';
import { fileError } from './describeError.ts';
import { openFolder } from './openFolder.ts';
import type { Reporter } from './Reporter.ts';
import { withDraft } from './withDraft.ts';

const CHUNK = Buffer.allocUnsafe(1 << 20);
/** Small files are written without yielding, which is far quicker. A signal to stop is heard after this many. */
const FILES_A_TURN = 500;

/** A checksum for each path, which has slashes on every system. */
type Checksums = Map<string, number>;

/** A function must end the stream that it is given. */
export type Content = string | Uint8Array | ((out: Writable) => Promise<void>);

/**
 * A folder that a command fills anew. Its index lists what was written, so that the next time those files can be replaced
 * or removed. No other file is touched, nor one that has been changed since.
 */
export class OutputFolder<Notes extends object> {
  readonly path: string;
  /** What the command noted in the index last time. */
  readonly earlier: Notes | undefined;
  readonly #index: string;
  readonly #before: Checksums;
  readonly #written: Checksums = new Map();
  readonly #draft: string;

  private constructor(path: string, index: string, earlier?: Notes, files: Record<string, unknown> = {}) {
    this.path = path;
    this.earlier = earlier;
    this.#index = index;
    this.#draft = join(path, `.${index}.${process.pid}.part`);
    const inside = Object.entries(files).filter(([name]) => !/(?:^|[/\\])\.\./.test(name));
    this.#before = new Map(inside.map(([name, checksum]) => [name, Number(checksum)]));
  }

  /** The index is named after the `command`. The shape of its notes is loaded only if there is one. */
  static async open<Notes extends object>(
    path: string,
    command: string,
    loadShape: () => Promise<ZodType<Notes>>,
  ): Promise<OutputFolder<Notes>> {
    const name = `${command}.json`;
    if (!openFolder(path).includes(name)) return new OutputFolder(path, name);
    const shape = await loadShape();
    try {
      const index = JSON.parse(readFileSync(join(path, name), 'utf8').trimStart());
      return new OutputFolder(path, name, shape.parse(index), index.files);
    } catch {
      throw new InputError(
        `${join(path, name)} was not written by "siteloom ${command}". Move it, or give --out another folder.`,
      );
    }
  }

  /** Whether this file was written last time. */
  wrote(file: string): boolean {
    return this.#before.size > 0 && this.#before.has(relative(this.path, file).replaceAll(sep, '/'));
  }

  /** Nothing is replaced until all the files are written. */
  async replace(
    files: AsyncIterable<[name: string, content: Content]> | Iterable<[name: string, content: Content]>,
    notes: Notes,
    reporter: Reporter,
  ): Promise<void> {
    await withDraft(this.#draft, async () => {
      const made = new Set<string>();
      for await (const [name, content] of files) {
        const file = join(this.#draft, name);
        if (!made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
        made.add(dirname(file));
        if (typeof content === 'function') await content(createWriteStream(file));
        else writeFileSync(file, content);
        this.#written.set(name, typeof content === 'function' ? checksumOf(file) : crc32(content));
        if (this.#written.size % FILES_A_TURN === 0) await breathe();
      }
      const moves = this.#movesIn('');
      const index = JSON.stringify({ ...notes, files: Object.fromEntries(this.#written) });
      writeFileSync(join(this.#draft, this.#index), `${index}\n`);
      this.#removeStale(reporter);
      for (const name of [...moves, this.#index]) renameSync(join(this.#draft, name), join(this.path, name));
    }).catch((error: unknown) => Promise.reject(fileError(this.path, error)));
  }

  /** What to move out of a folder of the draft. Throws if that would replace someone's work. */
  #movesIn(folder: string): string[] {
    return readdirSync(join(this.#draft, folder), { withFileTypes: true }).flatMap((entry) => {
      const name = folder + entry.name;
      const target = join(this.path, name);
      const present = lstatSync(target, { throwIfNoEntry: false });
      if (!present) return [name];
      if (entry.isDirectory() && present.isDirectory()) return this.#movesIn(`${name}/`);
      const checksum = present.isFile() ? checksumOf(target) : NaN;
      if (checksum === this.#written.get(name) || checksum === this.#before.get(name)) return [name];
      const whose = this.#before.has(name)
        ? 'has been changed since it was written'
        : 'was not written by Siteloom';
      throw new InputError(
        `${target} ${whose}, so nothing is replaced. Move it, or give --out another folder.`,
      );
    });
  }

  #removeStale(reporter: Reporter): void {
    for (const [name, checksum] of this.#before) {
      const file = join(this.path, name);
      if (this.#written.has(name) || !lstatSync(file, { throwIfNoEntry: false })?.isFile()) continue;
      if (checksumOf(file) !== checksum) {
        reporter.warn(`${file} is out of date. It is kept, since it has been changed.`);
        continue;
      }
      rmSync(file);
      for (let folder = dirname(name); folder !== '.' && this.#isVacant(folder); folder = dirname(folder))
        rmdirSync(join(this.path, folder));
    }
  }

  #isVacant(folder: string): boolean {
    const isWanted = lstatSync(join(this.#draft, folder), { throwIfNoEntry: false }) !== undefined;
    return !isWanted && readdirSync(join(this.path, folder)).length === 0;
  }
}

function checksumOf(path: string): number {
  const file = openSync(path, 'r');
  let checksum = 0;
  for (let length = readSync(file, CHUNK); length > 0; length = readSync(file, CHUNK))
    checksum = crc32(CHUNK.subarray(0, length), checksum);
  closeSync(file);
  return checksum;
}
