import type { Transaction } from '../../../database/openDatabase.ts';
import type { RunRow } from '../../../database/rows.ts';
import { pagesAdded } from '../../pages/pagesAdded.ts';
import { pageRemoval } from '../../topics/edits/pageRemoval.ts';
import { topicParents } from '../../topics/edits/topicParents.ts';
import { hierarchyInferred } from '../../topics/inference/inferTree.ts';

/** Whether running again could give other records. */
export async function isOutdated(prisma: Transaction, run: RunRow): Promise<boolean> {
  const omit = { file: true };
  const { projectId, revision, topicPageId, detailRuleId } = await prisma.rule.findUniqueOrThrow({
    where: { id: run.ruleId },
    omit,
  });
  const followed = detailRuleId ? await prisma.rule.findUnique({ where: { id: detailRuleId }, omit }) : null;
  if (revision !== run.ruleRevision || (followed?.revision ?? null) !== run.detailRevision) return true;
  const kinds = [pagesAdded, pageRemoval, ...(topicPageId ? [topicParents, hierarchyInferred] : [])];
  const kind = { in: kinds.map(({ name }) => name) };
  return (await prisma.change.count({ where: { projectId, kind, seq: { gt: run.projectSeq } } })) > 0;
}
