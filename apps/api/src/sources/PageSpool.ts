import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { InputError } from '../engine/InputError.ts';

/** Where a page lies in the spool. */
export interface Extent {
  position: number;
  length: number;
}

export function packSource(html: string): Uint8Array {
  return deflateRawSync(html, { level: constants.Z_BEST_SPEED });
}

export function unpackSource(packed: Uint8Array): string {
  return inflateRawSync(packed).toString();
}

/** Keeps pages on disk, since they are read twice and a site or a pipe gives them once. */
export class PageSpool {
  readonly #file: number;
  #size = 0;

  constructor() {
    const path = join(tmpdir(), `siteloom-${randomUUID()}`);
    this.#file = onDisk(() => openSync(path, 'wx+', 0o600));
    // With no name, the file goes when the process does, however that ends.
    unlinkSync(path);
  }

  add(packed: Uint8Array): Extent {
    onDisk(() => writeFileSync(this.#file, packed));
    this.#size += packed.length;
    return { position: this.#size - packed.length, length: packed.length };
  }

  /** A source that was packed, as UTF-8. */
  read(extent: Extent): Buffer {
    return inflateRawSync(this.bytesAt(extent));
  }

  bytesAt({ position, length }: Extent): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.#file, bytes, { position });
    return bytes;
  }

  close(): void {
    closeSync(this.#file);
  }
}

function onDisk<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new InputError(
      `The folder for temporary files, ${tmpdir()}, cannot be written (${error.message}).`,
    );
  }
}
