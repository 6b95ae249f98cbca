import { LRUCache } from 'lru-cache';
import type { Transaction } from '../../database/openDatabase.ts';
import { storable } from '../../database/storable.ts';
import { sheetsImportedBy } from '../../engine/html/index.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import type { Page } from '../../engine/Page.ts';
import { MAX_ASSET_TOTAL_BYTES, MAX_ASSETS, type AssetFile } from '../../sources/assetTypes.ts';
import { decodeText } from '../../sources/decodeText.ts';
import { fetchAsset, type Get } from '../../sources/fetching/fetchAsset.ts';
import { SiteSheets } from '../../sources/SiteSheets.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { confirmAssets, noteAssets, storeAsset } from '../pages/assets.ts';
import { idOf } from '../pages/idOf.ts';
import { rewriteStylesTask } from './viewTasks.ts';

/** How many files are requested together and stored in one transaction. `get` still keeps to each host's pace. */
const BATCH_FILES = 12;

/** Saves asking the database about a site's logo with every page. */
const MAX_REMEMBERED = 20_000;

const IMAGE_ENDING = /\.(avif|gif|jpe?g|png|svg|webp)(\?|$)/i;

/**
 * Stores the styles, fonts and images of a crawl's pages.
 * The sheets that a page is read by are stored before it,
 * and the rest queue in the database until the pages are in. */
export class AssetIntake {
  readonly #job: RunningJob;
  readonly #get: Get;
  readonly #noted = new LRUCache<string, true>({ max: MAX_REMEMBERED });
  /** The style sheets of this run, which may import each other in a circle. */
  readonly #sheets = new Set<string>();

  readonly #needed = new SiteSheets((url) => this.#storeSheet(url));
  readonly #storedEarly: string[] = [];

  constructor(job: RunningJob, get: Get) {
    this.#job = job;
    this.#get = get;
  }

  async storeSheetsOf(page: Page): Promise<void> {
    await this.#needed.of(page);
  }

  /** Queues those that are not stored, and style sheets anyway, which sites change without renaming them. */
  async note(transaction: Transaction, urls: string[]): Promise<void> {
    const { projectId } = this.#job;
    const fresh = [...new Set(urls)].filter((url) => !this.#noted.get(url) && !this.#sheets.has(url));
    if (fresh.length === 0) return;
    const rows = fresh.map((url) => ({
      id: idOf(projectId, url),
      url: storable(url),
      urgency: Number(IMAGE_ENDING.test(url)),
    }));
    await transaction.$executeRaw`
      INSERT INTO "Asset" (id, "projectId", url, "mayFetch", urgency)
      SELECT id, ${projectId}::uuid, url, true, urgency
      FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS asset (id uuid, url text, urgency int)
      ORDER BY id
      ON CONFLICT (id) DO UPDATE SET "mayFetch" = true, urgency = excluded.urgency
      WHERE NOT EXISTS (SELECT FROM "AssetVersion" WHERE "assetId" = excluded.id AND "mediaType" <> 'text/css')`;
    for (const url of fresh) this.#noted.set(url, true);
  }

  /** For when the pages are in, since a page is shown with the first sheet that was seen after it. */
  async confirmSheets(): Promise<void> {
    await this.#job.write((transaction) =>
      confirmAssets(transaction, this.#job.projectId, this.#storedEarly),
    );
  }

  /** Empties the queue, up to the limits. A file that cannot be had is left out, and what was stored of it stays. */
  async fetchAll(): Promise<void> {
    const job = this.#job;
    const { prisma } = job.workspace;
    const where = { projectId: job.projectId, urgency: { not: null } };
    let total = 0;
    for (let done = 0, bytes = 0; done < MAX_ASSETS && bytes < MAX_ASSET_TOTAL_BYTES;) {
      const assets = await prisma.asset.findMany({
        where,
        orderBy: [{ urgency: 'asc' }, { position: 'asc' }],
        take: BATCH_FILES,
      });
      if (assets.length === 0) return;
      if (total < done + assets.length) total = done + (await prisma.asset.count({ where }));
      job.report({ stage: 'Storing styles and images', done, total }, assets[0].url);

      const fetched = await Promise.all(assets.map(({ url }) => fetchAsset(this.#get, url)));
      const files = fetched.filter((file) => file !== undefined);
      const named = await Promise.all(files.map((file) => this.#namedBy(file)));
      await job.write(async (transaction) => {
        for (const file of files) await storeAsset(transaction, job.projectId, file);
        await this.note(transaction, named.flat());
        const ids = assets.map(({ id }) => id);
        await transaction.asset.updateMany({ where: { id: { in: ids } }, data: { urgency: null } });
      });
      done += assets.length;
      for (const file of files) bytes += file.bytes.length;
    }
  }

  async #storeSheet(url: string): Promise<string | undefined> {
    const job = this.#job;
    const file =
      isWebAddress(url) && this.#storedEarly.length < MAX_ASSETS
        ? await fetchAsset(this.#get, url)
        : undefined;
    if (file?.mediaType !== 'text/css') return undefined;
    const named = await this.#namedBy(file);
    const css = decodeText(file.bytes);
    const imports = sheetsImportedBy(css, url);
    await job.write(async (transaction) => {
      await noteAssets(transaction, job.projectId, [url], true);
      await storeAsset(transaction, job.projectId, file);
      await this.note(
        transaction,
        named.filter((other) => !imports.includes(other)),
      );
    });
    this.#storedEarly.push(url);
    return css;
  }

  async #namedBy(file: AssetFile): Promise<string[]> {
    if (file.mediaType !== 'text/css') return [];
    this.#sheets.add(file.url);
    const { urls } = await this.#job.compute(rewriteStylesTask, { projectId: this.#job.projectId, ...file });
    return urls;
  }
}
