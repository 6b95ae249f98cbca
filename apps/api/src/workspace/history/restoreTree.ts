import { z } from 'zod';
import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { statesAt } from '../changes/snapshots.ts';
import { updateTopics } from '../topics/updateTopics.ts';
import { INFERENCE, TREE, rememberInference, rememberTopics } from '../topics/treeSnapshots.ts';

const STORED_INFERENCE = z.object({
  rootPageId: z.string(),
  method: z.string(),
  lambda: z.number().nullable(),
  gamma: z.number().nullable(),
});

/** Puts parents, pins, names and removals back as they were after a change. Pages that have come since stay. */
export async function restoreTree(transaction: Transaction, projectId: string, seq: number): Promise<void> {
  const states = statesAt(projectId, TREE, seq);
  const parts = await transaction.$queryRaw<{ part: string; inference: unknown }[]>`
    SELECT part, CASE WHEN part = ${INFERENCE} THEN state END AS inference FROM ${states} states`;
  const pageIds = parts.map(({ part }) => part).filter((part) => part !== INFERENCE);
  await rememberTopics(transaction, pageIds);

  const topics = Prisma.sql`(SELECT part::uuid AS id, state FROM ${states} states WHERE part <> ${INFERENCE} OFFSET 0) was`;
  await transaction.$executeRaw`
    UPDATE "Page" SET removed = (state->'removed')::boolean FROM ${topics}
    WHERE "Page".id = was.id AND removed <> (state->'removed')::boolean`;
  await transaction.$executeRaw`
    UPDATE "Topic" topic SET name = old.name, "originalId" = old."originalId", confidence = old.confidence,
      "inferredParentId" = coalesce(old."inferredParentId", topic."inferredParentId"),
      "correctedParentId" = old."correctedParentId", "dismissedParentIds" = coalesce(old."dismissedParentIds", '{}')
    FROM ${topics}, jsonb_populate_record(NULL::"Topic", state) old WHERE topic."pageId" = was.id`;

  const inference = parts.find(({ part }) => part === INFERENCE)?.inference;
  if (inference) await restoreInference(transaction, projectId, STORED_INFERENCE.parse(inference));
  await updateTopics(transaction, projectId);
}

async function restoreInference(
  transaction: Transaction,
  projectId: string,
  { rootPageId, ...method }: z.infer<typeof STORED_INFERENCE>,
): Promise<void> {
  await rememberInference(transaction, projectId);
  await rememberTopics(transaction, [rootPageId]);
  await transaction.project.update({
    where: { id: projectId },
    data: { rootPageId, hierarchy: { update: method } },
  });
  await transaction.topic.update({ where: { pageId: rootPageId }, data: { inferredParentId: null } });
}
