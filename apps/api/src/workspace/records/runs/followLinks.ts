// The server's side of `engine/datasets/followLinks.ts`, in which the store is a project's pages.

import {
  joinDetails,
  listPageOf,
  type Following,
  type ListPage,
  type PageRecords,
  type PageStore,
} from '../../../engine/datasets/followLinks.ts';
import type { Rule } from '../../../engine/extraction/index.ts';
import type { PageFailure, RunningJob } from '../../jobs/RunningJob.ts';
import { partOf } from '../../parts/doPart.ts';
import { shareParts } from '../../parts/shareParts.ts';
import { lastDetails } from './carryOver.ts';
import { batchPages, PAGES_AT_ONCE, type ExtractedBatch } from './extractBatches.ts';
import { linkedPages } from './linkedPages.ts';
import type { OpenRun } from './OpenRun.ts';
import type { RunPage } from './pagesOfRun.ts';
import { findRecordsTask, packTask } from './recordTasks.ts';

interface LinkedPlan {
  rule: Rule;
  following: Following;
}

export type StoredList = ListPage<RunPage> & { failure?: PageFailure };

/** Applies the list's rule to the pages, except for the versions that the run has read `earlier`. */
export async function listsOn(
  job: RunningJob,
  { rule, following }: LinkedPlan,
  pages: RunPage[],
  earlier: StoredList[] = [],
): Promise<StoredList[]> {
  const known = new Map(earlier.map((list) => [list.page.versionId, list]));
  const unread = pages.filter(({ versionId }) => !known.has(versionId));
  let done = 0;
  for await (const { failure, ...found } of readPages(job, rule, unread)) {
    known.set(found.page.versionId, { ...listPageOf(found, following), failure });
    job.report({ stage: 'Finding links', done: ++done, total: unread.length });
  }
  return pages.flatMap(({ versionId }) => known.get(versionId) ?? []);
}

/** The lists' rows, with the cells of the pages that they link to. Those that are `unfit` to be read keep their last. */
export async function* extractLinked(
  job: RunningJob,
  { rule, following }: LinkedPlan,
  open: OpenRun,
  lists: StoredList[],
  unfit: Set<string>,
): AsyncGenerator<ExtractedBatch> {
  const { prisma, engine } = job.workspace;
  const failures = lists.flatMap(({ failure }) => failure ?? []);
  const find = await linkedPages(job);
  const store: PageStore<RunPage> = {
    pageAt(link) {
      const page = find(link);
      return page?.removed || page?.goneAt ? undefined : page;
    },
    async *read(rule, pages) {
      for await (const { failure, ...found } of readPages(job, rule, pages)) {
        if (failure) failures.push(failure);
        yield failure || unfit.has(found.page.pageId) ? await lastDetails(prisma, open, found.page) : found;
      }
    },
  };
  const table = { run: open.run, columns: open.columns };
  let pages: PageRecords<RunPage>[] = [];
  for await (const joined of joinDetails(store, lists, following)) {
    if (pages.push(joined) < PAGES_AT_ONCE && joined.page !== lists.at(-1)?.page) continue;
    const packed = await engine.run(packTask, { rule, table, pages }, { signal: job.signal });
    yield {
      ...packed,
      failures: [...failures.splice(0), ...packed.failures],
      batch: pages.map(({ page }) => page),
    };
    pages = [];
  }
}

async function* readPages(
  job: RunningJob,
  rule: Rule,
  pages: RunPage[],
): AsyncGenerator<PageRecords<RunPage> & { failure?: PageFailure }> {
  const batches = batchPages(pages);
  for await (const { batch, output, faults } of shareParts(job, batches, (batch) =>
    partOf(findRecordsTask, batch, { rule }),
  )) {
    const records = new Map(output.found.map(({ versionId, records }) => [versionId, records]));
    const failures = new Map([...output.failures, ...faults].map((failure) => [failure.url, failure]));
    for (const page of batch)
      yield { page, records: records.get(page.versionId) ?? [], failure: failures.get(page.url) };
  }
}
