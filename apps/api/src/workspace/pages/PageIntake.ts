import type { Transaction } from '../../database/openDatabase.ts';
import { storable } from '../../database/storable.ts';
import type { AssetFile } from '../../sources/assetTypes.ts';
import { appendChange } from '../changes/changeLog.ts';
import type { PageFailure, RunningJob } from '../jobs/RunningJob.ts';
import { inProject } from '../node/inProject.ts';
import { storeAsset } from './assets.ts';
import { idOf } from './idOf.ts';
import { pagesAdded } from './pagesAdded.ts';
import { storeAliases, storePages, versionIdOf, type Alias, type NewPage } from './storePages.ts';

/** A batch is stored once it has this many bytes or is this old, so transactions stay short and pages show soon. */
const BATCH_BYTES = 500_000;
const BATCH_MS = 300;
/** Each asset takes a statement of its own, which costs as much time as storing this many bytes. */
const ASSET_OVERHEAD_BYTES = 20_000;

class Batch {
  readonly pages = new Map<string, NewPage>();
  readonly assets: AssetFile[] = [];
  readonly aliases: Alias[] = [];
  readonly failures: PageFailure[] = [];
  bytes = 0;
}

export interface IntakeOptions {
  crawled: boolean;
  /** Why a page may not become a new version of the one that the project has at its address, if it may not. */
  objectTo?: (url: string) => string | undefined;
}

/** Stores the pages and assets that a job brings in. One batch fills while the one before it is written. */
export class PageIntake {
  /** How many pages were replaced by a later one with the same address. */
  replacedCount = 0;
  /** How many became a new version of a page that the project had. */
  updatedCount = 0;
  /** How many are at the address of a removed page, and so are hidden. */
  hiddenCount = 0;
  assetCount = 0;
  failureCount = 0;
  readonly #job: RunningJob;
  readonly #options: IntakeOptions;
  readonly #urls = new Set<string>();
  readonly #storedUrls = new Set<string>();
  #batch = new Batch();
  #timer: NodeJS.Timeout | undefined;
  #storing = Promise.resolve();

  private constructor(job: RunningJob, options: IntakeOptions) {
    this.#job = job;
    this.#options = options;
  }

  get pageCount(): number {
    return this.#urls.size;
  }

  /** However `bring` ends, the pages stored by then enter the log as one change. */
  static async during(
    job: RunningJob,
    options: IntakeOptions,
    bring: (intake: PageIntake) => Promise<void>,
  ): Promise<PageIntake> {
    const intake = new PageIntake(job, options);
    try {
      await bring(intake).finally(() => intake.#storeBatch());
      return intake;
    } finally {
      const after = { count: intake.#storedUrls.size };
      if (after.count > 0)
        await inProject(job)((transaction) => appendChange(transaction, job, pagesAdded, { after }));
    }
  }

  addPage(page: NewPage): Promise<void> {
    const url = storable(page.url);
    this.#batch.pages.set(url, { ...page, url });
    if (this.#urls.has(url)) this.replacedCount++;
    this.#urls.add(url);
    return this.#grow(page.reading.source.length);
  }

  addAsset(asset: AssetFile): Promise<void> {
    this.#batch.assets.push(asset);
    this.assetCount++;
    return this.#grow(asset.bytes.length + ASSET_OVERHEAD_BYTES);
  }

  /** For a page that has been added. */
  addAlias(url: string, alias: string): void {
    this.#batch.aliases.push({ id: idOf(this.#job.projectId, url), alias });
  }

  addFailure({ url, cause }: PageFailure): void {
    this.#batch.failures.push({ url, cause });
    this.failureCount++;
  }

  async #grow(bytes: number): Promise<void> {
    this.#batch.bytes += bytes;
    if (this.#batch.bytes < BATCH_BYTES) {
      this.#timer ??= setTimeout(() => void this.#storeBatch(), BATCH_MS);
      return;
    }
    await this.#storing;
    void this.#storeBatch();
  }

  #storeBatch(): Promise<void> {
    const batch = this.#batch;
    this.#batch = new Batch();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#storing = this.#storing.then(() => this.#store(batch));
    // If the write fails, the error is thrown to whoever next waits for it.
    this.#storing.catch(() => {});
    return this.#storing;
  }

  async #store({ pages, assets, aliases, failures }: Batch): Promise<void> {
    const { projectId } = this.#job;
    await this.#job.write(async (transaction) => {
      failures.push(...(await this.#vet(transaction, pages)));
      await storePages(transaction, projectId, [...pages.values()], this.#options.crawled);
      for (const asset of assets) await storeAsset(transaction, projectId, asset);
      await storeAliases(transaction, aliases);
      await this.#job.noteFailures(transaction, failures);
    });
    for (const url of pages.keys()) this.#storedUrls.add(url);
  }

  /** Counts what a batch does to pages that the project had before this job, and takes out those that it may not replace. */
  async #vet(transaction: Transaction, pages: Batch['pages']): Promise<PageFailure[]> {
    const urls = [...pages.keys()].filter((url) => !this.#storedUrls.has(url));
    const earlier = await transaction.page.findMany({
      where: { id: { in: urls.map((url) => idOf(this.#job.projectId, url)) } },
      select: { id: true, url: true, versionId: true, removed: true },
    });
    const failures: PageFailure[] = [];
    for (const { id, url, versionId, removed } of earlier) {
      const page = pages.get(url);
      const differs = page && versionIdOf(id, page.reading) !== versionId;
      const cause = differs && this.#options.objectTo?.(url);
      if (cause) {
        failures.push({ url, cause });
        pages.delete(url);
        this.#urls.delete(url);
      } else if (removed) this.hiddenCount++;
      else if (differs) this.updatedCount++;
    }
    this.failureCount += failures.length;
    return failures;
  }
}
