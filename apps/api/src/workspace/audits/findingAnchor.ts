import type { Transaction } from '../../database/openDatabase.ts';
import { FINDINGS, isFindingKind } from '../../engine/audit/findings.ts';
import { notFound } from '../access/projectOf.ts';
import { brief, type Anchor } from '../comments/anchors.ts';

export async function findingAnchor(prisma: Transaction, id: string): Promise<Anchor> {
  const row = await prisma.finding.findFirst({ where: { id } });
  if (!row || !isFindingKind(row.finding)) throw notFound('finding');
  const subject = brief(`${FINDINGS[row.finding].name}: ${row.url.replace(/^https?:\/\/[^/]*/, '')}`);
  return { session: 'audit', findingId: id, pageId: row.pageId, subject };
}
