import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { UUID } from '../access/projectOf.ts';
import { descendantOf, ofProject, PINNED } from './listTopics.ts';
import { asTreeTopics, CONFIDENCE, type StoredTopic } from './wholeTree.ts';
import { MAX_UNBUNDLED } from './maxUnbundled.ts';

/** Confidence is divided into this many bands, and only leaves in the same band are bundled. */
const CONFIDENCE_STEPS = 20;

/** A topic, or the first leaf of a bundle. */
interface Bundle extends StoredTopic {
  count: number;
  pinned: boolean;
  template: number;
}

/** A project's topics. In a large tree, like leaves of one parent are one bundle, except in a small branch in focus. */
export async function bundledTree(
  prisma: Transaction,
  projectId: string,
  focusId?: string | null,
): Promise<Bundle[]> {
  const isSmall = (pageId: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`(SELECT "subtreeSize" FROM "Topic" WHERE "pageId" = ${pageId}) <= ${MAX_UNBUNDLED}`;
  const standsAlone = [
    Prisma.sql`"subtreeSize" > 1`,
    isSmall(Prisma.sql`(SELECT "rootPageId" FROM "Project" WHERE id = ${projectId}::uuid)`),
  ];
  if (focusId && UUID.test(focusId))
    standsAlone.push(Prisma.sql`${isSmall(Prisma.sql`${focusId}::uuid`)} AND ${descendantOf(focusId)}`);

  return asTreeTopics(
    await prisma.$queryRaw<Bundle[]>`
      SELECT leader.*, bundle.*
      FROM (
        SELECT "parentId" AS parent, template, ${PINNED} AS pinned, min(${CONFIDENCE}) AS confidence,
          count(*)::int, min(position) AS position
        FROM "Topic" topic WHERE listed AND ${ofProject(projectId)}
        GROUP BY 1, 2, 3, floor(${CONFIDENCE} * ${CONFIDENCE_STEPS}), CASE WHEN ${Prisma.join(standsAlone, ' OR ')} THEN position END
      ) bundle, LATERAL (
        SELECT id, url, name, title FROM "Topic" topic JOIN "Page" ON id = "pageId"
        WHERE ${ofProject(projectId)} AND topic.position = bundle.position LIMIT 1
      ) leader
      ORDER BY position`,
  );
}
