import { inBatches } from '../../../engine/collections.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { idOf } from '../../pages/idOf.ts';
import { summariesOf } from '../../topics/inference/loadSummaries.ts';
import { findReferrersTask } from '../crawlTasks.ts';
import type { Round } from '../withRound.ts';

const MAX_REFERRERS = 100;
const ROWS_AT_ONCE = 1000;

interface Referred {
  id: string;
  referrerIds: string[];
  referrerCount: number;
}

/** Notes which pages link to each failure and file. Links are stored only in summaries, so those are read once. */
export async function findReferrers(job: RunningJob, { row, frontier }: Round): Promise<void> {
  const { workspace } = job;
  const misses = [...(await frontier.list('FAILED')), ...(await frontier.list('FILE'))];
  if (misses.length === 0) return;
  const wanted = new Map(misses.map(({ url }) => [url, url]));
  for (const { url, target } of await frontier.list('ALIAS'))
    if (target && wanted.has(target)) wanted.set(url, target);

  const { FETCHED: total } = await frontier.counts();
  const referred = new Map<string, Referred>();
  for (let done = 0, after = 0; ; done += ROWS_AT_ONCE) {
    job.report({ stage: 'Tracing links', done: Math.min(done, total), total });
    const pages = await workspace.prisma.$queryRaw<{ pageId: string; versionId: string; position: number }[]>`
      SELECT "pageId", position, (SELECT "versionId" FROM "Page" WHERE id = "pageId") FROM "Address"
      WHERE "crawlId" = ${row.id}::uuid AND state = 'FETCHED' AND position > ${after}
      ORDER BY position LIMIT ${ROWS_AT_ONCE}`;
    if (pages.length === 0) break;
    after = pages[pages.length - 1].position;
    const summaries = await summariesOf(
      workspace,
      pages.map(({ versionId }) => versionId),
    );
    for (const [index, urls] of (await job.compute(findReferrersTask, { summaries, wanted })).entries()) {
      for (const url of urls) {
        const address = referred.get(url) ?? { id: idOf(row.id, url), referrerIds: [], referrerCount: 0 };
        referred.set(url, address);
        if (address.referrerCount++ < MAX_REFERRERS) address.referrerIds.push(pages[index].pageId);
      }
    }
  }
  await storeReferrers(job, [...referred.values()]);
}

async function storeReferrers(job: RunningJob, referred: Referred[]): Promise<void> {
  for (const batch of inBatches(referred, ROWS_AT_ONCE)) {
    await job.write(
      (transaction) => transaction.$executeRaw`
        UPDATE "Address" SET "referrerIds" = referred."referrerIds", "referrerCount" = referred."referrerCount"
        FROM json_to_recordset(${JSON.stringify(batch)}::json)
          AS referred (id uuid, "referrerIds" uuid[], "referrerCount" int)
        WHERE "Address".id = referred.id`,
    );
  }
}
