import type { Transaction } from '../../../database/openDatabase.ts';
import type { RuleRow } from '../../../database/rows.ts';
import { beforeIfAlike } from '../runs/carryOver.ts';
import type { OpenRun } from '../runs/OpenRun.ts';
import { lastRepairOf } from './ruleRepair.ts';

/**
 * The ids of the pages that have been in doubt since before a rule was repaired. It would misread them, so what they
 * last gave is kept. The rule is the run's own, or the one that reads its linked pages.
 */
export async function pagesOfOldLayout(
  prisma: Transaction,
  open: OpenRun,
  rule: RuleRow,
): Promise<Set<string>> {
  const before = beforeIfAlike(open);
  const repair = before?.run.keySince === open.run.keySince && (await lastRepairOf(prisma, rule));
  if (!before || !repair) return new Set();
  const pages = await prisma.$queryRaw<{ id: string }[]>`
    SELECT page.id FROM "Page" page JOIN "PageVersion" version ON version.id = "versionId"
    WHERE "projectId" = ${rule.projectId}::uuid AND doubt IS NOT NULL AND "createdAt" < ${repair.createdAt}`;
  return new Set(pages.map(({ id }) => id));
}
