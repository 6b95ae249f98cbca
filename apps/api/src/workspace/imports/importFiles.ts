import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { lookup } from 'mime-types';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { isAssetType, MAX_ASSET_BYTES, type AssetFile } from '../../sources/assetTypes.ts';
import { tooLarge } from '../../sources/limits.ts';
import { readCapped } from '../../sources/readCapped.ts';
import { readSavedFile } from '../../sources/readSavedFile.ts';
import { pageOfCompanion, savedFrom, typeWithoutEnding } from '../../sources/savedByBrowser.ts';
import { addressUnder } from '../../sources/splitSavedFile.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { PageIntake } from '../pages/PageIntake.ts';
import { storeAsset } from '../views/assets.ts';

/** The base address of files that were given none. */
export const NO_SITE = 'file:///';

/** Scripts and hidden files come with any saved folder, and that they are left out is no news. */
const NEVER_SHOWN = /\.(m?js|map)(\.download)?$|(^|\/)(\.\w|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i;

export interface SavedFile {
  path: string;
  read(): AsyncIterable<Buffer>;
}

export interface Imported {
  pageCount: number;
  assetCount: number;
  failureCount: number;
}

/** Stores saved pages, and the styles and images saved with them. A page that cannot be read fails alone. */
export async function importFiles(job: RunningJob, files: SavedFile[], baseUrl: string): Promise<Imported> {
  let assetCount = 0;
  const { pageCount, failureCount } = await PageIntake.during(job, { crawled: false }, async (intake) => {
    assetCount = await new FileImport(job, intake, baseUrl).run(files);
  });
  return { pageCount, assetCount, failureCount };
}

class FileImport {
  readonly #job: RunningJob;
  readonly #intake: PageIntake;
  readonly #baseUrl: string;
  /** Where the pages that a browser saved were from, by their paths. */
  readonly #origins = new Map<string, string>();
  /** An archive has a redirect before the page that it leads to. */
  readonly #redirects = new Map<string, string>();
  #assetCount = 0;

  constructor(job: RunningJob, intake: PageIntake, baseUrl: string) {
    this.#job = job;
    this.#intake = intake;
    this.#baseUrl = baseUrl;
  }

  /** Gives the number of assets. */
  async run(given: SavedFile[]): Promise<number> {
    const files = given.filter(({ path }) => !NEVER_SHOWN.test(path));
    const paths = new Set(files.map(({ path }) => path));
    const isPart = ({ path }: SavedFile): boolean =>
      Boolean(assetTypeOf(path) ?? pageOfCompanion(path, paths));
    const ordered = [...homeFirst(files.filter((file) => !isPart(file))), ...files.filter(isPart)];

    for (const [done, file] of ordered.entries()) {
      const report = (detail: string): void => {
        this.#job.signal.throwIfAborted();
        this.#job.report({ stage: 'Reading files', done, total: ordered.length }, detail);
      };
      report(file.path);
      const reading = isPart(file)
        ? this.#readPart(file, pageOfCompanion(file.path, paths))
        : this.#readPages(file, report);
      await reading.catch((error: unknown) => this.#fail(file, error));
    }
    for (const [url, target] of this.#redirects)
      this.#intake.addAlias(this.#redirects.get(target) ?? target, url);
    return this.#assetCount;
  }

  async #readPages(file: SavedFile, report: (detail: string) => void): Promise<void> {
    const onFault = (error: unknown): void => this.#fail(file, error);
    const pages = readSavedFile(
      { path: file.path, content: Readable.from(file.read(), { objectMode: false }) },
      {
        baseUrl: this.#baseUrl,
        onFault,
        listener: {
          onAsset: (asset) => this.#store(asset),
          onRedirect: (url, target) => void (url !== target && this.#redirects.set(url, target)),
        },
      },
    );
    for await (const { url, html } of pages) {
      const origin = url.startsWith(NO_SITE) && this.#baseUrl === NO_SITE ? savedFrom(html) : undefined;
      if (origin) this.#origins.set(file.path, origin);
      const page = { url: origin ?? url, html };
      report(`${this.#intake.pageCount.toLocaleString('en')} pages so far`);
      await this.#job.workspace.engine
        .run('readPage', page)
        .then((reading) => this.#intake.addPage({ url: page.url, reading }), onFault);
    }
  }

  /** The frames and scripts in a saved page's own folder are passed over. */
  async #readPart({ path, read }: SavedFile, pagePath: string | undefined): Promise<void> {
    const mediaType = assetTypeOf(path) ?? typeWithoutEnding(path);
    if (!mediaType) return;
    const origin = pagePath && this.#origins.get(pagePath);
    const url = origin
      ? addressUnder(new URL('.', origin).href, posix.relative(posix.dirname(pagePath), path))
      : addressUnder(this.#baseUrl, path);
    const bytes = await readCapped(read(), MAX_ASSET_BYTES);
    if (!bytes) throw new LimitError(`${path}: ${tooLarge(MAX_ASSET_BYTES)}`);
    await this.#store({ url, mediaType, bytes });
  }

  async #store(asset: AssetFile): Promise<void> {
    await this.#job.write((transaction) => storeAsset(transaction, this.#job.projectId, asset));
    this.#assetCount++;
  }

  #fail({ path }: SavedFile, error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.#intake.addFailure({ url: path, cause: error.message });
  }
}

function assetTypeOf(path: string): string | undefined {
  // wget keeps an address's query in the name of its file.
  const mediaType = lookup(path.split('?')[0]);
  return mediaType && isAssetType(mediaType) ? mediaType : undefined;
}

/** The first page stored becomes the root, so a folder's top index.html goes first. */
function homeFirst(files: SavedFile[]): SavedFile[] {
  const depthOf = ({ path }: SavedFile): number => path.split('/').length;
  const indexes = files.filter(({ path }) => /(^|\/)index\.html?(\.gz)?$/i.test(path));
  const home = indexes.toSorted((a, b) => depthOf(a) - depthOf(b)).at(0);
  return home ? [home, ...files.filter((file) => file !== home)] : files;
}
