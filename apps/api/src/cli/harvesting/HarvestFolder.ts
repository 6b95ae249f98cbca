import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openFolder } from '../output/openFolder.ts';
import { OutputFile } from '../output/OutputFile.ts';
import { NO_HARVEST, readIndex, type HarvestIndex } from './HarvestIndex.ts';

export const INDEX = 'harvest.json';

/**
 * Where a harvest goes. The site decides what its files are called, so the user cannot keep out of their way: a file
 * is replaced only if the folder's index says that a harvest wrote it.
 */
export class HarvestFolder {
  readonly path: string;
  /** What the last harvest into this folder found. */
  readonly earlier: HarvestIndex;
  readonly #sources: string[];
  readonly #written: Set<string>;
  /** In lower case, since many disks do not tell the cases apart. */
  readonly #taken: Set<string>;

  /** `sources` are the files that the command reads. */
  constructor(path: string, sources: string[]) {
    const present = openFolder(path);
    this.path = path;
    this.#sources = sources;
    this.earlier = present.includes(INDEX) ? readIndex(join(path, INDEX)) : NO_HARVEST;
    this.#written = new Set(this.earlier.files);
    const others = present.filter((name) => !this.#written.has(name));
    this.#taken = new Set([INDEX, ...others].map((name) => name.toLowerCase()));
  }

  /** A free name for each ending, all with one stem: "Job postings" and "csv" give `job-postings.csv`. */
  claim(title: string, endings: string[]): string[] {
    const stem =
      title
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('-') ?? 'dataset';
    for (let number = 1; ; number++) {
      const names = endings.map((ending) => `${stem}${number > 1 ? `-${number}` : ''}.${ending}`);
      if (names.some((name) => this.#taken.has(name))) continue;
      for (const name of names) {
        this.#taken.add(name);
        this.#written.add(name);
      }
      return names;
    }
  }

  file(name: string): OutputFile {
    return new OutputFile(join(this.path, name), this.#sources);
  }

  writeIndex(contents: Partial<HarvestIndex>): Promise<void> {
    const present = new Set(readdirSync(this.path));
    const index = { ...contents, files: [...this.#written].filter((name) => present.has(name)) };
    return this.file(INDEX).write((out) => pipeline([`${JSON.stringify(index, null, 2)}\n`], out));
  }
}
