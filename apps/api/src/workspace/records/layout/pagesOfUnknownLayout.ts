import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RuleRow } from '../../../database/rows.ts';
import { beforeIfAlike } from '../runs/carryOver.ts';
import type { OpenRun } from '../runs/OpenRun.ts';
import { tableOf } from '../storage/recordTable.ts';
import { lastRepairOf } from './ruleRepair.ts';

/**
 * The ids of the pages in doubt that a rule might misread, so that what they last gave is kept: their version is older
 * than its repair, or came while its runs were held back. The rule is the run's own, or the one that reads its linked pages.
 */
export async function pagesOfUnknownLayout(
  prisma: Transaction,
  open: OpenRun,
  rule: RuleRow,
): Promise<Set<string>> {
  const before = beforeIfAlike(open);
  if (before?.run.keySince !== open.run.keySince) return new Set();
  const repairedAt = (await lastRepairOf(prisma, rule))?.createdAt ?? new Date(0);
  const [page, version] =
    rule.id === open.run.ruleId ? ['pageId', 'versionId'] : ['topicPageId', 'linkedVersionId'];
  const pages = await prisma.$queryRaw<{ id: string }[]>`
    SELECT page.id FROM "Page" page JOIN "PageVersion" version ON version.id = "versionId"
    WHERE "projectId" = ${rule.projectId}::uuid AND doubt IS NOT NULL AND EXISTS (
      SELECT FROM ${tableOf(before.run)} record WHERE ${Prisma.raw(`record."${page}"`)} = page.id
        AND (${Prisma.raw(`record."${version}"`)} <> version.id OR version."createdAt" < ${repairedAt}))`;
  return new Set(pages.map(({ id }) => id));
}
