import { createReadStream } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import { addressUnder, splitSavedFile } from '../../sources/files/splitSavedFile.ts';
import type { ArchiveListener } from '../../sources/files/splitWarc.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { SiteSheets } from '../../sources/SiteSheets.ts';
import { fileError } from '../output/describeError.ts';
import type { Reporter } from '../output/Reporter.ts';
import type { FetchFlags } from './fetchFlags.ts';
import { commonFolder, listFiles, type InputFile } from './listFiles.ts';
import type { TypedPages } from './TypedPages.ts';

export interface InputOptions extends FetchFlags {
  baseUrl?: string;
  maxPages?: number;
  /** Whether an address gives one page, without its frames and the later pages of its list. */
  alone?: boolean;
}

export const STANDARD_INPUT = '-';

/** Large enough that few pages straddle two reads, and have to be copied. */
const READ_BYTES = 1 << 20;

/** The INPUT arguments of a command, as one stream of pages. A path that does not exist is refused at once. */
export class Inputs {
  /** The deepest folder that holds all the files. */
  readonly folder: string;
  readonly #sources: InputFile[];
  readonly #options: InputOptions;
  readonly #reporter: Reporter;
  /** NaN unless the size of every source is known. */
  readonly #totalBytes: number;
  #paths?: Set<string>;
  #typed?: TypedPages;
  #saved?: SiteSheets;
  #bytesRead = 0;
  #pagesRead = 0;

  constructor(inputs: string[], options: InputOptions, reporter: Reporter) {
    const listings = inputs.map((input) => {
      if (input === STANDARD_INPUT || isWebAddress(input)) return { folder: [], files: [{ path: input }] };
      return listFiles(input.startsWith('file://') ? fileURLToPath(input) : input);
    });
    this.#sources = listings.flatMap(({ files }) => files);
    this.folder = commonFolder(listings.flatMap(({ folder }) => folder));
    this.#options = options;
    this.#reporter = reporter;
    this.#totalBytes = this.#sources.reduce((sum, { size }) => sum + (size ?? NaN), 0);
    // A base address that cannot be used is refused here, and not once for each file.
    this.#addressOfFile('.');
  }

  get paths(): string[] {
    return this.#sources.map(({ path }) => path);
  }

  /** For a command that takes a whole site: whether these are addresses to crawl from, and not saved pages. */
  get areToCrawl(): boolean {
    const addresses = this.paths.filter(isWebAddress);
    if (addresses.length > 0 && addresses.length < this.#sources.length)
      throw new InputError('Give addresses to crawl from, or saved pages, but not both.');
    return addresses.length > 0;
  }

  /** How much has been read, from 0 to 1, if that can be told. */
  get share(): number | undefined {
    const { maxPages = Infinity } = this.#options;
    return Math.max(this.#bytesRead / this.#totalBytes, this.#pagesRead / maxPages) || undefined;
  }

  /**
   * The address of a page that the user names by its address or its path. A path starts from the folder of
   * the input, the current one, or that of the file `writtenIn`.
   */
  addressOf(reference: string, writtenIn = '.'): string {
    const paths = (this.#paths ??= new Set(this.paths.map((path) => resolve(path))));
    const tried = [this.folder, '.', dirname(writtenIn)].map((folder) => resolve(folder, reference));
    const path = tried.find((candidate) => paths.has(candidate));
    if (path && !isWebAddress(reference)) return this.#addressOfFile(path);
    const { baseUrl } = this.#options;
    if (URL.parse(reference) || !baseUrl) return reference;
    return URL.parse(reference, addressUnder(baseUrl, ''))?.href ?? reference;
  }

  /** A source that cannot be read is reported, and the others go on. */
  async *pages(stage: string, listener?: ArchiveListener): AsyncGenerator<RawPage> {
    for (const { path, size } of this.#sources) {
      try {
        for await (const page of this.#read(path, size, listener)) {
          this.#pagesRead++;
          this.#reporter.progress({ stage, done: this.share ?? 0, total: this.share && 1 }, this.#pagesRead);
          yield page;
          if (this.#pagesRead === this.#options.maxPages) return;
        }
      } catch (cause) {
        const error = fileError(path, cause);
        if (!(error instanceof InputError) || (this.#sources.length === 1 && this.#pagesRead === 0))
          throw error;
        this.#reporter.leaveOut(error.message);
      }
    }
  }

  async *#read(path: string, size = Infinity, listener?: ArchiveListener): AsyncGenerator<RawPage> {
    if (path === STANDARD_INPUT) {
      const url = this.#options.baseUrl ?? 'file:///dev/stdin';
      yield* splitSavedFile({ name: 'standard input', url, content: process.stdin }, listener);
    } else if (isWebAddress(path)) {
      const { TypedPages } = await import('./TypedPages.ts');
      this.#typed ??= await TypedPages.open(this.paths.filter(isWebAddress), this.#options, this.#reporter);
      yield* this.#typed.get(path);
    } else {
      const before = this.#bytesRead;
      const content = createReadStream(path, { highWaterMark: Math.min(size + 1, READ_BYTES) });
      let sheets: SiteSheets | undefined;
      for await (const page of splitSavedFile(
        { name: path, url: this.#addressOfFile(path), content },
        listener,
      )) {
        this.#bytesRead = before + content.bytesRead;
        if (page.kind === 'markup' && size < Infinity) {
          sheets ??= await this.#sheetsBeside(path, page.place !== path);
          page.sheets = await sheets.of({ url: page.url, html: new TextDecoder().decode(page.bytes) });
        }
        yield page;
      }
    }
  }

  async #sheetsBeside(path: string, isArchive: boolean): Promise<SiteSheets> {
    const { sheetsInArchive, sheetsInFolder } = await import('./savedSheets.ts');
    return isArchive
      ? sheetsInArchive(path)
      : (this.#saved ??= sheetsInFolder(this.folder, this.#options.baseUrl));
  }

  #addressOfFile(path: string): string {
    const { baseUrl } = this.#options;
    if (baseUrl === undefined) return pathToFileURL(path).href;
    return addressUnder(baseUrl, relative(this.folder, path).replaceAll(sep, '/'));
  }
}
