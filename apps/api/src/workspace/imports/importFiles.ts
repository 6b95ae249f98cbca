import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { Readable } from 'node:stream';
import { lookup } from 'mime-types';
import { pMapIterable } from 'p-map';
import { InputError, LimitError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { isAssetType, MAX_ASSET_BYTES } from '../../sources/assetTypes.ts';
import { Mirror } from '../../sources/files/Mirror.ts';
import { readSavedFile } from '../../sources/files/readSavedFile.ts';
import { pageOfCompanion, savedFrom, typeWithoutEnding } from '../../sources/files/savedByBrowser.ts';
import { addressUnder } from '../../sources/files/splitSavedFile.ts';
import { MAX_PAGE_BYTES, tooLarge } from '../../sources/limits.ts';
import { readCapped } from '../../sources/readCapped.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { loadAsset } from '../pages/assets.ts';
import { PageIntake } from '../pages/PageIntake.ts';
import { readPageTask } from '../pages/pageTasks.ts';
import type { NewPage } from '../pages/storePages.ts';

/** The base address of files that were given none. */
export const NO_SITE = 'file:///';

/** Scripts and hidden files are in every saved folder, so leaving them out is not reported. */
const NEVER_SHOWN =
  /\.(m?js|map)(\.download|\?[^/]*)?$|(^|\/)(robots\.txt$|\.\w|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i;

const ERROR_PAGE = /(^|\/)[45]\d[\dx]\.html?$/i;

/** How many pages the threads read at a time, while the next is unpacked and the last is stored. */
const PAGES_AT_ONCE = 4;

export interface ImportedFile {
  path: string;
  read(): AsyncIterable<Buffer>;
}

interface SavedPage {
  file: ImportedFile;
  page: Page;
}

/** Stores saved pages, and the styles and images saved with them. A page that cannot be read fails alone. */
export function importFiles(
  job: RunningJob,
  files: ImportedFile[],
  baseUrl: string,
  { keepEarlier = false } = {},
): Promise<PageIntake> {
  const guessed = new Map<string, string>();
  const objectTo = (url: string): string | undefined => {
    const name = url.startsWith(NO_SITE) ? unescape(url.slice(NO_SITE.length)) : guessed.get(url);
    return keepEarlier && name !== undefined ? nameTaken('page', name) : undefined;
  };
  return PageIntake.during(job, { crawled: false, objectTo }, (intake) =>
    new FileImport(job, intake, baseUrl, keepEarlier && baseUrl === NO_SITE ? guessed : undefined).run(files),
  );
}

function nameTaken(kind: 'page' | 'file', name: string): string {
  return `The project has another ${kind} called ${name}. Say where this one was saved from, or choose to replace it.`;
}

class FileImport {
  readonly #job: RunningJob;
  readonly #intake: PageIntake;
  readonly #baseUrl: string;
  /** Where the pages that a browser saved were from, by their paths. */
  readonly #origins = new Map<string, string>();
  /** An archive has a redirect before the page that it leads to. */
  readonly #redirects = new Map<string, string>();
  /** Given if a file may replace nothing at an address that only its path suggests. Takes those pages' paths, by address. */
  readonly #guessed: Map<string, string> | undefined;

  #mirror: Mirror;

  constructor(job: RunningJob, intake: PageIntake, baseUrl: string, guessed?: Map<string, string>) {
    this.#job = job;
    this.#intake = intake;
    this.#baseUrl = baseUrl;
    this.#guessed = guessed;
    this.#mirror = new Mirror(baseUrl);
  }

  async run(given: ImportedFile[]): Promise<void> {
    const files = given.filter(({ path }) => !NEVER_SHOWN.test(path));
    const paths = new Set(files.map(({ path }) => path));
    const isPart = ({ path }: ImportedFile): boolean =>
      Boolean(assetTypeOf(path) ?? pageOfCompanion(path, paths));
    const pageFiles = homeFirst(files.filter((file) => !isPart(file)));
    const home = this.#baseUrl === NO_SITE && pageFiles.at(0);
    if (home && home.path.includes('/')) {
      const html = String((await readCapped(home.read(), MAX_PAGE_BYTES)) ?? '');
      this.#mirror = new Mirror(NO_SITE, { path: home.path, html });
    }
    const report = (done: number, detail: string): void => {
      this.#job.signal.throwIfAborted();
      this.#job.report({ stage: 'Reading files', done, total: files.length }, detail);
    };

    const saved = this.#pagesIn(pageFiles, report);
    const pages = pMapIterable(saved, (page) => this.#read(page), { concurrency: PAGES_AT_ONCE });
    for await (const page of pages) if (page) await this.#intake.addPage(page);
    for (const [index, file] of files.filter(isPart).entries()) {
      report(pageFiles.length + index, file.path);
      await this.#readPart(file, pageOfCompanion(file.path, paths)).catch((error: unknown) =>
        this.#fail(file, error),
      );
    }
    for (const [url, target] of this.#redirects)
      this.#intake.addAlias(this.#redirects.get(target) ?? target, url);
  }

  async *#pagesIn(
    files: ImportedFile[],
    report: (done: number, detail: string) => void,
  ): AsyncGenerator<SavedPage> {
    for (const [done, file] of files.entries()) {
      report(done, file.path);
      try {
        for await (const page of this.#split(file)) {
          report(done, `${this.#intake.pageCount.toLocaleString('en')} pages so far`);
          yield { file, page };
        }
      } catch (error) {
        this.#fail(file, error);
      }
    }
  }

  #split(file: ImportedFile): AsyncGenerator<Page> {
    return readSavedFile(
      { path: file.path, content: Readable.from(file.read(), { objectMode: false }) },
      {
        baseUrl: this.#baseUrl,
        onFault: (error) => this.#fail(file, error),
        listener: {
          onAsset: (asset) => this.#intake.addAsset(asset),
          onAnswer: (url, _status, target) =>
            void (target && url !== target && this.#redirects.set(url, target)),
        },
      },
    );
  }

  async #read({ file, page }: SavedPage): Promise<NewPage | undefined> {
    const origin =
      page.url.startsWith(NO_SITE) && this.#baseUrl === NO_SITE ? savedFrom(page.html) : undefined;
    if (origin) this.#origins.set(file.path, origin);
    const goesByPath = !origin && page.url === addressUnder(this.#baseUrl, file.path);
    const [url, ...aliases] = goesByPath ? this.#mirror.addressesOf(file.path) : [origin ?? page.url];
    if (goesByPath) this.#guessed?.set(url, file.path);
    for (const alias of aliases) this.#redirects.set(alias, url);
    try {
      return { url, reading: await this.#job.workspace.engine.run(readPageTask, { ...page, url }) };
    } catch (error) {
      this.#fail(file, error);
      return undefined;
    }
  }

  /** The frames and scripts in a saved page's own folder are passed over. */
  async #readPart({ path, read }: ImportedFile, pagePath: string | undefined): Promise<void> {
    const mediaType = assetTypeOf(path) ?? typeWithoutEnding(path);
    if (!mediaType) return;
    const origin = pagePath && this.#origins.get(pagePath);
    const urls = origin
      ? [addressUnder(new URL('.', origin).href, posix.relative(posix.dirname(pagePath), path))]
      : this.#mirror.assetAddressesOf(path);
    const bytes = await readCapped(read(), MAX_ASSET_BYTES);
    if (!bytes) throw new LimitError(`${path}: ${tooLarge(MAX_ASSET_BYTES)}`);
    if (this.#guessed && !origin) {
      const earlier = await loadAsset(this.#job.workspace.prisma, this.#job.projectId, urls[0]);
      if (earlier && !bytes.equals(earlier.bytes)) throw new InputError(nameTaken('file', path));
    }
    for (const url of urls) await this.#intake.addAsset({ url, mediaType, bytes });
  }

  #fail({ path }: ImportedFile, error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.#intake.addFailure({ url: path, cause: error.message });
  }
}

function assetTypeOf(path: string): string | undefined {
  // wget keeps an address's query in the name of its file, and with `-E` ends a style sheet's in .css after that.
  const mediaType = lookup(path.endsWith('.css') ? path : path.split('?')[0]);
  return mediaType && isAssetType(mediaType) ? mediaType : undefined;
}

/** The first page stored becomes the root, so a folder's top index.html goes first, and never an error page. */
function homeFirst(files: ImportedFile[]): ImportedFile[] {
  const depthOf = ({ path }: ImportedFile): number => path.split('/').length;
  const indexes = files.filter(({ path }) => /(^|\/)index\.html?(\.gz)?$/i.test(path));
  const home =
    indexes.toSorted((a, b) => depthOf(a) - depthOf(b)).at(0) ??
    files.find(({ path }) => !ERROR_PAGE.test(path));
  return home ? [home, ...files.filter((file) => file !== home)] : files;
}
