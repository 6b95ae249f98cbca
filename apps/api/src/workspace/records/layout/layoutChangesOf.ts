import type { Transaction } from '../../../database/openDatabase.ts';
import type { RuleRow } from '../../../database/rows.ts';
import { REPAIR, SYMPTOMS, type Repair } from './LayoutChange.ts';

export interface StoredLayoutChange {
  ruleId: string;
  noticedAt: Date;
  symptoms: Repair['symptoms'];
  /** Whether the rule has been edited since. */
  outdated: boolean;
  repair: Repair | null;
}

/** What holds a rule's records back: a change in its own pages, then one in the pages that it follows links to. */
export async function layoutChangesOf(
  prisma: Transaction,
  { id, detailRuleId }: Pick<RuleRow, 'id' | 'detailRuleId'>,
): Promise<StoredLayoutChange[]> {
  const rows = await prisma.layoutChange.findMany({
    where: { ruleId: { in: detailRuleId ? [id, detailRuleId] : [id] } },
    omit: { repairedFile: true },
    include: { rule: { select: { revision: true } } },
  });
  return rows
    .toSorted((one, other) => Number(other.ruleId === id) - Number(one.ruleId === id))
    .map(({ ruleId, noticedAt, symptoms, repair, rule, ruleRevision }) => {
      const outdated = ruleRevision !== rule.revision;
      return {
        ruleId,
        noticedAt,
        symptoms: SYMPTOMS.parse(symptoms),
        outdated,
        repair: outdated ? null : REPAIR.nullable().parse(repair),
      };
    });
}
