import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import type { AuditRow, FindingRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import type { Change, FindingKind } from '../../engine/audit/findings.ts';
import type { PageRow } from '../../engine/audit/tables.ts';
import { UUID } from '../access/projectOf.ts';

const { sql, join } = Prisma;

export type StoredAudit = Omit<AuditRow, 'picture' | 'report'>;
export type StoredFinding = FindingRow & { finding: FindingKind; change: Change };

export interface StoredAuditedPage {
  auditId: string;
  position: number;
  pageId: string | null;
  row: PageRow;
}

/** Which of an audit's rows are wanted. The last two are for findings alone. */
export interface AuditFilter {
  topicPageId?: string | null;
  search?: string | null;
  finding?: FindingKind | null;
  state?: 'open' | 'new' | 'mended' | null;
}

export function findAudit(prisma: Transaction, projectId: string): Promise<StoredAudit | null> {
  return prisma.audit.findFirst({ where: { projectId, done: true }, omit: { picture: true, report: true } });
}

export async function unpackJson<Value>(packed: Uint8Array): Promise<Value> {
  return JSON.parse((await promisify(gunzip)(packed)).toString());
}

export function findingsWhere(auditId: string, filter: AuditFilter): Prisma.Sql {
  const { finding, state } = filter;
  const conditions = within(auditId, filter, sql`concat_ws(' ', url, target, detail)`);
  if (finding) conditions.push(sql`finding = ${finding}`);
  if (state)
    conditions.push(state === 'open' ? sql`change IS DISTINCT FROM 'mended'` : sql`change = ${state}`);
  return sql`"Finding" WHERE ${join(conditions, ' AND ')}`;
}

export function pagesWhere(auditId: string, filter: AuditFilter): Prisma.Sql {
  const conditions = within(auditId, filter, sql`concat_ws(' ', "row"->>'url', "row"->>'title')`);
  return sql`"AuditedPage" WHERE ${join(conditions, ' AND ')}`;
}

export function rowsOf<Row>(
  prisma: Transaction,
  columns: string,
  from: Prisma.Sql,
  take: number,
  after = 0,
): Promise<Row[]> {
  return prisma.$queryRaw<
    Row[]
  >`SELECT ${Prisma.raw(columns)} FROM ${from} AND position > ${after} ORDER BY position LIMIT ${take}`;
}

export async function countOf(prisma: Transaction, from: Prisma.Sql): Promise<number> {
  return (await prisma.$queryRaw<{ count: number }[]>`SELECT count(*)::int FROM ${from}`)[0].count;
}

/** A topic is taken as it was at the time of the audit. One that the audit does not have has no rows. */
function within(auditId: string, { topicPageId, search }: AuditFilter, text: Prisma.Sql): Prisma.Sql[] {
  const conditions = [sql`"auditId" = ${auditId}::uuid`];
  if (topicPageId) {
    const topic = sql`"AuditedPage" WHERE "auditId" = ${auditId}::uuid AND "pageId" = ${UUID.test(topicPageId) ? topicPageId : null}::uuid`;
    conditions.push(sql`place BETWEEN (SELECT place FROM ${topic}) AND (SELECT until FROM ${topic})`);
  }
  if (search?.trim()) conditions.push(sql`strpos(lower(${text}), lower(${storable(search.trim())})) > 0`);
  return conditions;
}
