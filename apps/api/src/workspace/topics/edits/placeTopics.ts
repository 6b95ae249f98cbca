import type { Transaction } from '../../../database/openDatabase.ts';
import { Refusal } from '../../Refusal.ts';
import { confidenceIn } from '../evidence/evidence.ts';
import type { PathNode } from '../loadPaths.ts';
import { cyclesIn, resolveParents } from '../resolveParents.ts';
import { rememberingTopics } from '../treeSnapshots.ts';

export interface Move {
  pageId: string;
  parentId: string;
  pinned: boolean;
}

/**
 * Makes several moves at once, so only the tree that they end in must be free of cycles.
 * `steps` are the paths to the root from each page and each new parent: nothing else can change.
 */
export async function placeTopics(
  transaction: Transaction,
  steps: Map<string, PathNode>,
  moves: Move[],
): Promise<void> {
  const unpinnedIds = moves.filter(({ pinned }) => !pinned).map(({ pageId }) => pageId);
  const rows =
    unpinnedIds.length > 0
      ? await transaction.evidence.findMany({ where: { pageId: { in: unpinnedIds } } })
      : [];
  const evidence = new Map(rows.map((row) => [row.pageId, row]));
  const moveOf = new Map(moves.map((move) => [move.pageId, move]));

  const placed = withOwnSizes(steps).map((step): PathNode => {
    const move = moveOf.get(step.pageId);
    if (!move) return step;
    if (step.parentId === null) throw cycleRefusal(step);
    if (move.pinned) return { ...step, correctedParentId: move.parentId };
    const confidence = confidenceIn(evidence.get(step.pageId), move.parentId);
    return { ...step, correctedParentId: null, inferredParentId: move.parentId, confidence };
  });
  const [{ pageId: rootId }] = placed.filter(({ parentId }) => parentId === null);
  const [cycle = []] = cyclesIn(placed, rootId);
  const culprit = cycle.find(({ pageId }) => moveOf.has(pageId));
  if (culprit) throw cycleRefusal(culprit);

  const changed = resolveParents(placed, rootId).filter(
    ({ pageId, subtreeSize }) => moveOf.has(pageId) || subtreeSize !== steps.get(pageId)?.subtreeSize,
  );
  await transaction.$executeRaw`
    WITH remembered AS (${rememberingTopics([...moveOf.keys()])})
    UPDATE "Topic" SET "inferredParentId" = step."inferredParentId", "correctedParentId" = step."correctedParentId",
      confidence = step.confidence, "parentId" = step."parentId", "subtreeSize" = step."subtreeSize"
    FROM json_to_recordset(${JSON.stringify(changed)}::json) AS step ("pageId" uuid, "inferredParentId" uuid,
      "correctedParentId" uuid, confidence float8, "parentId" uuid, "subtreeSize" int)
    WHERE "Topic"."pageId" = step."pageId" AND "Topic"."pageId" = ANY (${changed.map(({ pageId }) => pageId)}::uuid[])`;
}

/** Subtracts from each node's size the subtrees of the other nodes given. */
function withOwnSizes(steps: Map<string, PathNode>): PathNode[] {
  const own = new Map([...steps].map(([id, step]) => [id, { ...step }]));
  for (const { parentId, subtreeSize } of steps.values()) {
    const parent = parentId && own.get(parentId);
    if (parent) parent.subtreeSize -= subtreeSize;
  }
  return [...own.values()];
}

function cycleRefusal({ title }: PathNode): Refusal {
  return new Refusal('CYCLE', `“${title}” cannot go under itself or one of its own subtopics.`);
}
