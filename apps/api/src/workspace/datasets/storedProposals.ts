import type { Transaction } from '../../database/openDatabase.ts';
import type { RuleRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import { claim } from '../../engine/extraction/rules/columns.ts';
import { storeTrainingPages } from '../rules/storedRules.ts';
import { storeTrainingRecords } from '../rules/trainingRecords.ts';
import type { FoundDataset, ProposedRule } from './datasetTasks.ts';

/** The rules whose datasets are not proposed again: the project's own, and proposals that someone has acted on. */
export async function decidedRules(prisma: Transaction, projectId: string): Promise<RuleRow[]> {
  const open = new Set((await openProposals(prisma, projectId)).map(({ id }) => id));
  const rules = await prisma.rule.findMany({
    where: { projectId, OR: [{ status: 'ACTIVE' }, { proposal: { isNot: null } }] },
  });
  const decided = rules.filter(({ id }) => !open.has(id));
  const followed = await prisma.rule.findMany({
    where: {
      id: { in: decided.flatMap(({ detailRuleId }) => detailRuleId ?? []) },
      status: { not: 'ACTIVE' },
    },
  });
  return [...decided, ...followed];
}

/** Replaces the proposals that no one has acted on. `known` are the decided rules that the search was told of. */
export async function replaceProposals(
  transaction: Transaction,
  projectId: string,
  found: FoundDataset[],
  known: RuleRow[],
): Promise<void> {
  const decided = await decidedRules(transaction, projectId);
  const decidedMeanwhile = decided.filter(({ id }) => !known.some((rule) => rule.id === id));
  const earlier = await openProposals(transaction, projectId);
  await transaction.rule.deleteMany({
    where: { id: { in: earlier.flatMap(({ id, detailRuleId }) => [id, detailRuleId ?? []].flat()) } },
  });

  const names = new Set(decided.flatMap(({ name, status }) => (status === 'DELETED' ? [] : name)));
  for (const [rank, { name: foundName, source, details, preview, ...figures }] of found.entries()) {
    if (decidedMeanwhile.some(({ name }) => name === foundName)) continue;
    const name = claim(storable(foundName), ' ', names);
    // A dataset that is found again keeps its ids, so that it stays open for whoever is looking at it.
    const before = earlier.find((rule) => rule.name === name);
    const detailRuleId =
      details &&
      (await propose(transaction, details, {
        id: before?.detailRuleId ?? undefined,
        projectId,
        name: `${name} details`,
      }));
    const following = { detailRuleId, linkSlotId: details?.linkSlotId };
    const ruleId = await propose(transaction, source, { id: before?.id, projectId, name, ...following });
    const [headers, ...rows] = [preview.headers, ...preview.rows].map((texts) => texts.map(storable));
    await transaction.proposal.create({ data: { ruleId, rank, headers, rows, ...figures } });
  }
}

/** The proposals that no entry in the log refers to, and that can therefore be deleted. */
function openProposals(
  prisma: Transaction,
  projectId: string,
): Promise<Pick<RuleRow, 'id' | 'name' | 'detailRuleId'>[]> {
  return prisma.$queryRaw`
    SELECT id, name, "detailRuleId" FROM "Rule" rule JOIN "Proposal" ON "ruleId" = id
    WHERE "projectId" = ${projectId}::uuid AND status = 'PROPOSED'
      AND NOT EXISTS (
        SELECT FROM "Change" WHERE "projectId" = rule."projectId" AND session IN (rule.id::text, rule."detailRuleId"::text))
      AND NOT EXISTS (
        SELECT FROM "Rule" other
        WHERE other."projectId" = rule."projectId" AND other.id <> rule.id
          AND other."detailRuleId" IN (rule.id, rule."detailRuleId"))`;
}

async function propose(
  transaction: Transaction,
  { rule, records, versionIds }: ProposedRule,
  columns: Pick<RuleRow, 'projectId' | 'name'> & Partial<Pick<RuleRow, 'id' | 'detailRuleId' | 'linkSlotId'>>,
): Promise<string> {
  const { id } = await transaction.rule.create({
    data: { ...columns, status: 'PROPOSED', file: JSON.stringify(rule) },
    select: { id: true },
  });
  await storeTrainingPages(transaction, id, versionIds);
  await storeTrainingRecords(transaction, id, records);
  return id;
}
