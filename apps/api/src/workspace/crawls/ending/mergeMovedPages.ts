// One page must not become two, and give its records twice, because a later crawl meets it at another address.

import type { Transaction } from '../../../database/openDatabase.ts';
import { inBatches } from '../../../engine/collections.ts';
import type { Entry } from '../../../sources/crawling/Frontier.ts';
import { ENTRIES_AT_ONCE } from '../../../sources/crawling/putEntries.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { idOf } from '../../pages/idOf.ts';
import { storeAliases } from '../../pages/storePages.ts';
import { updateTopics } from '../../topics/updateTopics.ts';
import { loadSlice } from '../frontier/storedEntries.ts';
import type { Round } from '../withRound.ts';

/** This many addresses may lead to one page without suspicion, however small the site. */
const USUAL_SPELLINGS = 3;

/**
 * Gives pages their aliases. A stored page whose address now leads to another for good is hidden, and comes back if
 * it stops doing so. One that is redirected just for now, as to a sign-in form, stays as it was.
 */
export async function mergeMovedPages(job: RunningJob, { row, frontier }: Round): Promise<void> {
  const { projectId } = job;
  const aliases = ignoreCatchAllRedirects(await frontier.list('ALIAS'), (await frontier.counts()).FETCHED);
  let changed = await freeAddresses(job, row.id);
  for (const some of inBatches(aliases, ENTRIES_AT_ONCE)) {
    changed += await job.write((transaction) => mergeAliases(transaction, projectId, some));
  }
  if (changed > 0) await job.write((transaction) => updateTopics(transaction, projectId));
}

/**
 * A closed or parked site redirects every address to one page, often with a permanent status. So when the addresses that
 * lead to one page outnumber the remaining pages, they are not treated as moved.
 */
function ignoreCatchAllRedirects(aliases: Entry[], pageCount: number): Entry[] {
  const counts = new Map<string | null, number>();
  for (const { target } of aliases) counts.set(target, (counts.get(target) ?? 0) + 1);
  const most = Math.max(pageCount, USUAL_SPELLINGS);
  return aliases.map((alias) =>
    (counts.get(alias.target) ?? 0) > most ? { ...alias, moved: false } : alias,
  );
}

/** Takes from each page the aliases that have been found to be pages of their own. Says how many came back. */
async function freeAddresses(job: RunningJob, crawlId: string): Promise<number> {
  const { workspace, projectId } = job;
  const aliases = await workspace.prisma.$queryRaw<{ holder: string; url: string }[]>`
    SELECT id AS holder, unnest(aliases) AS url FROM "Page" WHERE "projectId" = ${projectId}::uuid`;
  let restored = 0;
  for (const some of inBatches(aliases, ENTRIES_AT_ONCE)) {
    const { entries } = await loadSlice(
      workspace.prisma,
      crawlId,
      some.map(({ url }) => url),
    );
    const freed = some.filter(({ url }) => entries.get(url)?.state === 'FETCHED');
    if (freed.length === 0) continue;
    restored += await job.write(async (transaction) => {
      await transaction.$executeRaw`
        UPDATE "Page" SET aliases = ARRAY(SELECT unnest(aliases) EXCEPT SELECT unnest(${freed.map(({ url }) => url)}::text[]))
        WHERE id = ANY (${freed.map(({ holder }) => holder)}::uuid[])`;
      const where = { id: { in: freed.map(({ url }) => idOf(projectId, url)) }, removed: true };
      return (await transaction.page.updateMany({ where, data: { removed: false } })).count;
    });
  }
  return restored;
}

/** Says how many pages it has hidden. */
export async function mergeAliases(
  transaction: Transaction,
  projectId: string,
  entries: Entry[],
): Promise<number> {
  const found = entries.map(({ url, target, moved }) => ({
    url,
    moved,
    id: idOf(projectId, url),
    target: idOf(projectId, target ?? ''),
  }));
  const pages = await transaction.page.findMany({
    where: { id: { in: found.flatMap(({ id, target }) => [id, target]) }, removed: false },
    select: { id: true },
  });
  const shown = new Set(pages.map(({ id }) => id));
  const merged = found.filter(({ id, target, moved }) => shown.has(target) && (moved || !shown.has(id)));
  await storeAliases(
    transaction,
    merged.map(({ url, target }) => ({ id: target, alias: url })),
  );

  const hidden = merged.filter(({ id }) => shown.has(id));
  if (hidden.length === 0) return 0;
  await transaction.page.updateMany({
    where: { id: { in: hidden.map(({ id }) => id) } },
    data: { removed: true },
  });
  const { rootPageId } = await transaction.project.findUniqueOrThrow({ where: { id: projectId } });
  const root = hidden.find(({ id }) => id === rootPageId);
  if (root) {
    await transaction.project.update({ where: { id: projectId }, data: { rootPageId: root.target } });
    const data = { correctedParentId: null, inferredParentId: null };
    await transaction.topic.updateMany({ where: { pageId: root.target }, data });
  }
  return hidden.length;
}
