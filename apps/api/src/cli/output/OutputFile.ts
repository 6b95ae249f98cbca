import { once } from 'node:events';
import {
  accessSync,
  constants,
  createWriteStream,
  realpathSync,
  renameSync,
  statSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { InputError } from '../../engine/InputError.ts';
import { fileError } from './describeError.ts';
import { withDraft } from './withDraft.ts';

const PERMISSION_BITS = 0o777;

/** A file that is written whole or not at all. It is checked when made, before any long work. */
export class OutputFile {
  readonly path: string;
  readonly #existing?: Stats;

  /** `sources` are the files that the command reads, which it must not replace. */
  constructor(path: string, sources: string[]) {
    this.path = path;
    try {
      this.#existing = statSync(path, { throwIfNoEntry: false });
      accessSync(this.#existing ? path : dirname(path), constants.W_OK);
    } catch (error) {
      throw fileError(this.#existing ? path : `The folder of ${path}`, error);
    }
    if (this.#existing?.isDirectory() || /(^|[/\\])$/.test(path)) {
      throw new InputError(`"${path}" is a folder. Give the name of a file to write.`);
    }
    if (this.#existing?.isFile() && sources.some((source) => isSameFile(source, path))) {
      throw new InputError(`${path} is one of the files to read. Give another name to write to.`);
    }
  }

  /** Whether writing would replace something. */
  get hasContent(): boolean {
    return Boolean(this.#existing?.isFile() && this.#existing.size > 0);
  }

  /** `fill` must end the stream that it is given. */
  async write(fill: (out: Writable) => Promise<void>): Promise<void> {
    try {
      // A device or a pipe has no content to lose, and must not be replaced by a file.
      if (this.#existing && !this.#existing.isFile()) await fill(createWriteStream(this.path));
      else await this.#replace(fill);
    } catch (error) {
      throw fileError(this.path, error);
    }
  }

  async #replace(fill: (out: Writable) => Promise<void>): Promise<void> {
    const target = this.#existing ? realpathSync(this.path) : this.path;
    const draft = join(dirname(target), `.${basename(target)}.${process.pid}.part`);
    await withDraft(draft, async () => {
      const mode = this.#existing && this.#existing.mode & PERMISSION_BITS;
      const out = createWriteStream(draft, { flags: 'wx', mode, flush: true });
      await once(out, 'open');
      await fill(out);
      renameSync(draft, target);
    });
  }
}

function isSameFile(one: string, other: string): boolean {
  try {
    return realpathSync.native(one) === realpathSync.native(other);
  } catch {
    return false;
  }
}
