import type { Transaction } from '../../database/openDatabase.ts';
import { storable } from '../../database/storable.ts';
import { SUMMARY_VERSION } from '../../engine/hierarchy/index.ts';
import type { Page } from '../../engine/Page.ts';
import { appendChange } from '../changes/changeLog.ts';
import type { PageFailure, RunningJob } from '../jobs/RunningJob.ts';
import { inProject } from '../projects/inProject.ts';
import { idOf } from './idOf.ts';
import { pagesAdded } from './pageChanges.ts';
import type { Reading } from './readPageTask.ts';

/** A batch is stored once it has this much text or is this old, so transactions stay short and pages show soon. */
const BATCH_CHARACTERS = 2_000_000;
const BATCH_MS = 500;

interface Arrival extends Page, Omit<Reading, 'links'> {
  versionId: string;
}

/** Stores the pages that a job brings in, a batch at a time. */
export class PageIntake {
  pageCount = 0;
  failureCount = 0;
  readonly #job: RunningJob;
  readonly #crawled: boolean;
  #pages = new Map<string, Arrival>();
  #aliases: { id: string; alias: string }[] = [];
  #failures: PageFailure[] = [];
  #characters = 0;
  #storedAt = 0;
  #storedCount = 0;
  #firstUrl: string | undefined;

  private constructor(job: RunningJob, crawled: boolean) {
    this.#job = job;
    this.#crawled = crawled;
  }

  /** However `bring` ends, the pages stored by then enter the log as one change. */
  static async during(
    job: RunningJob,
    { crawled }: { crawled: boolean },
    bring: (intake: PageIntake) => Promise<void>,
  ): Promise<PageIntake> {
    const intake = new PageIntake(job, crawled);
    try {
      await bring(intake);
      await intake.#store();
      return intake;
    } finally {
      const after = { count: intake.#storedCount };
      if (after.count > 0)
        await inProject(job)((transaction) => appendChange(transaction, job, pagesAdded, { after }));
    }
  }

  /** A project's very first page becomes its root. */
  async addPage(page: Page, { title, summary }: Reading): Promise<void> {
    const [url, html] = [storable(page.url), storable(page.html)];
    const id = this.#idOf(url);
    this.#pages.set(id, { url, html, title, summary, versionId: idOf(id, html) });
    this.#firstUrl ??= url;
    this.#characters += html.length;
    this.pageCount++;
    if (this.#characters > BATCH_CHARACTERS || Date.now() - this.#storedAt > BATCH_MS) await this.#store();
  }

  addAlias(url: string, alias: string): void {
    this.#aliases.push({ id: this.#idOf(url), alias });
  }

  addFailure({ url, cause }: PageFailure): void {
    this.#failures.push({ url, cause });
    this.failureCount++;
  }

  #idOf(url: string): string {
    return idOf(this.#job.projectId, url);
  }

  async #store(): Promise<void> {
    const job = this.#job;
    await job.write(async (transaction) => {
      await this.#insertPages(transaction);
      await this.#insertAliases(transaction);
      await job.noteFailures(transaction, this.#failures);
      if (this.#storedCount === 0 && this.#firstUrl) {
        const data = { rootPageId: this.#idOf(this.#firstUrl) };
        await transaction.project.updateMany({ where: { id: job.projectId, rootPageId: null }, data });
      }
    });
    this.#storedCount += this.#pages.size;
    this.#pages = new Map();
    this.#aliases = [];
    this.#failures = [];
    this.#characters = 0;
    this.#storedAt = Date.now();
  }

  async #insertPages(transaction: Transaction): Promise<void> {
    if (this.#pages.size === 0) return;
    const ids = [...this.#pages.keys()];
    const column = (name: keyof Arrival): (string | null)[] =>
      [...this.#pages.values()].map((page) => page[name]);
    await transaction.$executeRaw`
      INSERT INTO "Page" (id, "projectId", url, title, "versionId", aliases)
      SELECT id, ${this.#job.projectId}::uuid, url, title, version, '{}'
      FROM unnest(${ids}::uuid[], ${column('url')}::text[], ${column('title')}::text[], ${column('versionId')}::uuid[])
        WITH ORDINALITY AS page (id, url, title, version, place)
      ORDER BY place
      ON CONFLICT (id) DO UPDATE SET title = excluded.title, "versionId" = excluded."versionId"`;
    await transaction.$executeRaw`
      INSERT INTO "PageVersion" (id, "pageId", html, summary, "summaryVersion", crawled)
      SELECT *, ${SUMMARY_VERSION}::int, ${this.#crawled}::boolean
      FROM unnest(${column('versionId')}::uuid[], ${ids}::uuid[], ${column('html')}::text[], ${column('summary')}::text[])
      ON CONFLICT (id) DO UPDATE SET crawled = true WHERE excluded.crawled AND NOT "PageVersion".crawled`;
  }

  async #insertAliases(transaction: Transaction): Promise<void> {
    if (this.#aliases.length === 0) return;
    await transaction.$executeRaw`
      UPDATE "Page" SET aliases = ARRAY(SELECT DISTINCT unnest(aliases || added.urls))
      FROM (
        SELECT id, array_agg(alias) AS urls
        FROM jsonb_to_recordset(${JSON.stringify(this.#aliases)}::jsonb) AS found (id uuid, alias text) GROUP BY id
      ) AS added
      WHERE "Page".id = added.id`;
  }
}
