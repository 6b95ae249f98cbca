import type { Transaction } from '../../database/openDatabase.ts';
import { inBatches } from '../../engine/collections.ts';
import { resolveParents, type Placement } from './resolveParents.ts';
import { rememberTopics } from './treeSnapshots.ts';

/** What inference says of a page. It gives no place to one whose place people have decided. */
export interface Inferred {
  originalId: string | null;
  laterPageOfId: string | null;
  unreached: boolean;
  template: number;
  inferredParentId?: string | null;
  confidence?: number | null;
}

type Stored = Placement & Required<Inferred> & { position: number; removed: boolean };

const WRITTEN = [
  'inferredParentId',
  'confidence',
  'originalId',
  'laterPageOfId',
  'unreached',
  'template',
  'listed',
  'parentId',
  'subtreeSize',
] as const;
/** Keeps each statement to a few megabytes. */
const ROWS_AT_ONCE = 5000;

/** Brings a project's topics in line with its pages and corrections, and with a new inference if one is given. */
export async function updateTopics(
  transaction: Transaction,
  projectId: string,
  inferred?: Map<string, Inferred>,
): Promise<void> {
  const { rootPageId, hierarchy } = await transaction.project.findUniqueOrThrow({
    where: { id: projectId },
    include: { hierarchy: true },
  });
  if (!rootPageId || !hierarchy) return;

  // A page that has no topic yet has a null `listed`, and so counts as changed.
  const stored = await transaction.$queryRaw<Stored[]>`
    SELECT id AS "pageId", page.position, removed, "inferredParentId", "correctedParentId", confidence, "originalId",
      "laterPageOfId", coalesce(unreached, false) AS unreached, coalesce(template, 0) AS template, listed, "parentId", "subtreeSize"
    FROM "Page" page LEFT JOIN "Topic" ON "pageId" = id
    WHERE page."projectId" = ${projectId}::uuid ORDER BY page.position`;
  // A page that a correction names is a topic of its own, whatever it is a copy of.
  const corrected = new Set(
    stored.flatMap(({ pageId, correctedParentId }) => (correctedParentId ? [pageId, correctedParentId] : [])),
  );
  const proposed = stored.map((row) => {
    const topic = { ...row, ...inferred?.get(row.pageId) };
    if (topic.pageId !== rootPageId) topic.inferredParentId ??= rootPageId;
    if (topic.pageId === rootPageId || corrected.has(topic.pageId)) topic.originalId = null;
    topic.listed = !topic.removed && topic.originalId === null;
    topic.subtreeSize = Number(topic.listed);
    return topic;
  });
  const settled = resolveParents(proposed, rootPageId);
  const differingIn = (columns: readonly (keyof Stored)[]): Stored[] =>
    settled.filter((topic, index) => columns.some((column) => topic[column] !== stored[index][column]));
  const changed = differingIn(WRITTEN);
  if (inferred && stored.some(({ listed }) => listed !== null)) {
    // Every inference shifts confidences a little, so a topic gets a snapshot for that only if it gains or loses its
    // confidence.
    const unweighed = settled.filter(
      (topic, index) => (topic.confidence === null) !== (stored[index].confidence === null),
    );
    const keptIds = [...differingIn(['inferredParentId', 'originalId']), ...unweighed].map(
      ({ pageId }) => pageId,
    );
    await rememberTopics(transaction, keptIds, 'placed');
  }

  for (const batch of inBatches(changed, ROWS_AT_ONCE)) {
    await transaction.$executeRaw`
      INSERT INTO "Topic" ("projectId", "pageId", position, "inferredParentId", confidence, "originalId",
        "laterPageOfId", unreached, template, listed, "parentId", "subtreeSize")
      SELECT ${projectId}::uuid, * FROM json_to_recordset(${JSON.stringify(batch)}::json)
        AS topic ("pageId" uuid, position int, "inferredParentId" uuid, confidence float8, "originalId" uuid,
          "laterPageOfId" uuid, unreached boolean, template int, listed boolean, "parentId" uuid, "subtreeSize" int)
      ON CONFLICT ("pageId") DO UPDATE SET
        "inferredParentId" = excluded."inferredParentId", confidence = excluded.confidence,
        "originalId" = excluded."originalId", "laterPageOfId" = excluded."laterPageOfId",
        unreached = excluded.unreached, template = excluded.template,
        listed = excluded.listed, "parentId" = excluded."parentId", "subtreeSize" = excluded."subtreeSize"`;
  }
}
