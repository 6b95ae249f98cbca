import type { TopicRow } from '../../../database/rows.ts';
import { inProject } from '../../node/inProject.ts';
import type { Actor } from '../../node/Workspace.ts';

/** How long a reviewer keeps a topic. It is long enough for a background tab, whose timers are slowed, to renew it. */
const CLAIM_MS = 180_000;

/**
 * The topic that someone should review: the one that they hold, or else the one with the most pages at stake
 * that nobody holds. A method that gives no confidence is taken to be unsure of everything.
 */
export function claimTopic(actor: Actor, skippedIds: string[]): Promise<TopicRow | undefined> {
  const { projectId, userId } = actor;
  return inProject(actor)(async (transaction) => {
    const claims = await transaction.claim.findMany({ where: { projectId, expiresAt: { gt: new Date() } } });
    const heldId = claims.find((claim) => claim.userId === userId)?.pageId ?? null;
    const takenIds = claims.filter((claim) => claim.userId !== userId).map(({ pageId }) => pageId);
    const [topic] = await transaction.$queryRaw<(TopicRow | undefined)[]>`
      SELECT * FROM "Topic"
      WHERE "projectId" = ${projectId}::uuid AND listed AND "parentId" IS NOT NULL AND "correctedParentId" IS NULL
        AND coalesce(confidence, 0) < 1 AND "pageId" <> ALL (${[...takenIds, ...skippedIds]}::uuid[])
      ORDER BY "pageId" = ${heldId}::uuid DESC, (1 - coalesce(confidence, 0)) * "subtreeSize" DESC, position
      LIMIT 1`;

    await transaction.claim.deleteMany({ where: { projectId, userId } });
    if (!topic) return undefined;
    const expiresAt = new Date(Date.now() + CLAIM_MS);
    await transaction.claim.create({ data: { projectId, userId, pageId: topic.pageId, expiresAt } });
    return topic;
  });
}

/** Answers with the page that they held, if any. */
export async function releaseTopic({ workspace, projectId, userId }: Actor): Promise<string | undefined> {
  const [claim] = await workspace.prisma.$queryRaw<{ pageId: string }[]>`
    DELETE FROM "Claim" WHERE "projectId" = ${projectId}::uuid AND "userId" = ${userId}::uuid RETURNING "pageId"`;
  return claim?.pageId;
}
