import type { Transaction } from '../../database/openDatabase.ts';
import type { ThreadRow } from '../../database/rows.ts';
import { collapseWhitespace } from '../../engine/html/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { shortened } from '../../engine/shortened.ts';
import { findStoredSlot } from '../rules/openSlot.ts';
import { openRule } from '../rules/storedRules.ts';
import { storedTrainingRecords } from '../rules/trainingRecords.ts';
import { TREE } from '../topics/treeSnapshots.ts';

const LONGEST_SUBJECT = 80;
/** A column with no name is called after its first value in so many records. */
const SAMPLED_RECORDS = 50;

/** What a thread is about. */
export type Anchor = Pick<ThreadRow, 'session' | 'subject'> &
  Partial<Pick<ThreadRow, 'slotId' | 'pageId' | 'versionId' | 'recordStart' | 'findingId'>>;

export function brief(text: string): string {
  return shortened(collapseWhitespace(text), LONGEST_SUBJECT);
}

export async function slotAnchor(prisma: Transaction, slotId: string): Promise<Anchor> {
  const { row, slot } = await findStoredSlot(prisma, slotId);
  const [records] = await storedTrainingRecords(prisma, [
    { ruleId: row.id, after: 0, take: SAMPLED_RECORDS },
  ]);
  const sample = records.flatMap(({ cells }) => cells[slot.id]?.values ?? []).find(Boolean);
  const unnamed = sample ? `The column with “${sample}”` : `A column of ${row.name}`;
  return { session: row.id, slotId, subject: brief(slot.name ?? unnamed) };
}

export async function recordAnchor(
  prisma: Transaction,
  {
    ruleId,
    versionId,
    start,
    quote,
  }: { ruleId: string; versionId: string; start: number; quote?: string | null },
): Promise<Anchor> {
  if (start < 0) throw new InputError('"start" cannot be negative.');
  const rule = await openRule(prisma, ruleId);
  const { pageId } = await prisma.pageVersion.findUniqueOrThrow({
    where: { id: versionId },
    select: { pageId: true },
  });
  const subject = brief(quote?.trim() || `A row of ${rule.name}`);
  return { session: ruleId, pageId, versionId, recordStart: start, subject };
}

export async function topicAnchor(prisma: Transaction, pageId: string): Promise<Anchor> {
  const { topic, title, url } = await prisma.page.findUniqueOrThrow({
    where: { id: pageId },
    include: { topic: true },
  });
  return { session: TREE, pageId, subject: brief(topic?.name ?? title ?? url) };
}
