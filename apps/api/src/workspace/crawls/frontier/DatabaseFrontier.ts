import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '../../../database/openDatabase.ts';
import {
  type Counts,
  type Entry,
  type FrontierSlice,
  type Frontier,
  type Lane,
  type UpdateRequest,
  type FrontierUpdate,
  type State,
} from '../../../sources/crawling/Frontier.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { idOf } from '../../pages/idOf.ts';
import { storePages } from '../../pages/storePages.ts';
import type { AssetIntake } from '../../views/AssetIntake.ts';
import type { PackedCrawledPage } from '../crawlTasks.ts';
import type { CrawlRow } from '../storedCrawls.ts';
import { LaneLeases } from './LaneLeases.ts';
import { ENTRY_COLUMNS, loadSlice, storeSlice } from './storedEntries.ts';

/** Large writes are cheaper, and small ones keep the embedded database free while someone else is using it. */
const [SMALL_BATCH, LARGE_BATCH] = [16, 64];
const LONGEST_REST_MS = 100;
const LOOK_AGAIN_MS = 3;

/**
 * A frontier that outlives its worker, and that several can share. A page is stored in the transaction that takes
 * its address off the queue and puts its links on, so a kill loses none and doubles none.
 */
export class DatabaseFrontier implements Frontier<PackedCrawledPage> {
  batchSize = SMALL_BATCH;
  readonly #job: RunningJob;
  readonly #crawl: CrawlRow;
  readonly #assets: AssetIntake | undefined;
  readonly #lanes: LaneLeases;
  #rested = Promise.resolve();

  constructor(job: RunningJob, crawl: CrawlRow, assets?: AssetIntake) {
    this.#job = job;
    this.#crawl = crawl;
    this.#assets = assets;
    this.#lanes = new LaneLeases(job, crawl.id);
  }

  async counts(): Promise<Counts> {
    return (await this.#slice(this.#job.workspace.prisma, [])).counts;
  }

  async has(url: string): Promise<boolean> {
    const { entries, barred } = await this.#slice(this.#job.workspace.prisma, [url]);
    return entries.has(url) || Boolean(barred?.has(url));
  }

  claimLane(): Promise<Lane | undefined> {
    return this.#lanes.claim();
  }

  settle(request: UpdateRequest<PackedCrawledPage>): Promise<FrontierUpdate<PackedCrawledPage>> {
    let began = 0;
    const settled = this.#rested.then(() => {
      began = performance.now();
      return this.#write(request);
    });
    const rest = (): Promise<void> => this.#restAfter(performance.now() - began);
    this.#rested = settled.then(rest, rest);
    return settled;
  }

  list(state: State, limit?: number): Promise<Entry[]> {
    return this.#job.workspace.prisma.$queryRaw`
      SELECT ${ENTRY_COLUMNS} FROM "Address"
      WHERE "crawlId" = ${this.#crawl.id}::uuid AND state = ${state}::"AddressState"
      ORDER BY position LIMIT ${limit ?? null}::int`;
  }

  close(): Promise<void> {
    return this.#lanes.close();
  }

  /**
   * Pauses after a write that kept other requests waiting, so that their further statements do not each wait for another
   * write.
   */
  async #restAfter(writeMs: number): Promise<void> {
    const { pool } = this.#job.workspace;
    const isShared = (): boolean => pool.totalCount > pool.idleCount;
    this.batchSize = isShared() ? SMALL_BATCH : Math.min(this.batchSize + SMALL_BATCH, LARGE_BATCH);
    const latest = performance.now() + Math.min(2 * writeMs, LONGEST_REST_MS);
    while (isShared() && performance.now() < latest) await sleep(LOOK_AGAIN_MS);
  }

  #write({
    urls,
    tallyKeys,
    decide,
  }: UpdateRequest<PackedCrawledPage>): Promise<FrontierUpdate<PackedCrawledPage>> {
    return this.#job.write(async (transaction) => {
      const update = decide(await this.#slice(transaction, urls, tallyKeys));
      const { pages } = update;
      await storePages(transaction, this.#crawl.projectId, pages, true);
      await this.#assets?.note(
        transaction,
        pages.flatMap(({ reading }) => reading.assets),
      );
      await storeSlice(transaction, this.#crawl, update, pages.length);
      return update;
    });
  }

  /** The crawl of a topic leaves the pages of other topics alone. */
  async #slice(prisma: Transaction, urls: string[], tallyKeys?: string[]): Promise<FrontierSlice> {
    const { id, projectId, topicPageId } = this.#crawl;
    const excerpt = await loadSlice(prisma, id, urls, tallyKeys);
    if (!topicPageId) return excerpt;
    const { entries } = excerpt;
    const ids = urls.filter((url) => !entries.has(url)).map((url) => idOf(projectId, url));
    const others = await prisma.$queryRaw<
      { url: string }[]
    >`SELECT url FROM "Page" WHERE id = ANY (${ids}::uuid[])`;
    return { ...excerpt, barred: new Set(others.map(({ url }) => url)) };
  }
}
