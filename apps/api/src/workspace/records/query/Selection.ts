import { Prisma } from '../../../database/generated/client.ts';
import { likeEscaped } from '../../../database/likeEscaped.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import { notFound } from '../../access/projectOf.ts';
import type { Dataset } from '../storage/Dataset.ts';
import { tableOf } from '../storage/recordTable.ts';
import type { RunColumn } from '../storage/RunColumn.ts';
import { fold } from '../storage/sortKeys.ts';
import { stampOf } from '../storage/stamps.ts';
import { allOf, conditionSql } from './conditionSql.ts';
import { findColumn } from './findColumn.ts';
import { isUnderTopic } from './recordTopics.ts';
import type { View } from './View.ts';

const { sql } = Prisma;

/** A view of a dataset, checked and ready to be read. */
export interface Selection extends Dataset {
  prisma: Transaction;
  /** A test of a row of the run's table, which a statement must call `record`. */
  filter: Prisma.Sql;
  isWhole: boolean;
  order?: { column: RunColumn; descending: boolean };
}

export async function select(prisma: Transaction, dataset: Dataset, view: View): Promise<Selection> {
  const { columns, projectId, run } = dataset;
  const { where = [], search = '', topicPageId, addedSince, changedSince, orderBy } = view;
  const words = fold(search).split(/\s+/).filter(Boolean);
  const tests = [
    ...where.map((condition) => conditionSql(findColumn(columns, condition.slot), condition)),
    ...words.map((word) => sql`search LIKE ${`%${likeEscaped(word)}%`}`),
    ...(topicPageId ? await isUnderTopic(prisma, projectId, topicPageId) : []),
  ];
  if (addedSince) {
    const stamp = await stampOfRun(prisma, run.ruleId, addedSince);
    // The first condition is implied by the second, and is there because it can use an index.
    tests.push(sql`"changedAt" > ${stamp}::float8 AND "addedAt" > ${stamp}::float8`);
  }
  if (changedSince)
    tests.push(sql`"changedAt" > ${await stampOfRun(prisma, run.ruleId, changedSince)}::float8`);
  if (dataset.hidesPages) {
    tests.push(
      sql`record."pageId" NOT IN (SELECT id FROM "Page" WHERE "projectId" = ${projectId}::uuid AND removed)`,
    );
  }
  const order = orderBy && {
    column: findColumn(columns, orderBy.slot),
    descending: orderBy.descending ?? false,
  };
  return { ...dataset, prisma, filter: allOf(tests), isWhole: tests.length === 0, order };
}

export function narrowed(selection: Selection, test: Prisma.Sql): Selection {
  return { ...selection, filter: allOf([selection.filter, test]), isWhole: false };
}

export async function countRecords({ prisma, run, filter, isWhole }: Selection): Promise<number> {
  if (isWhole) return run.recordCount;
  const [{ count }] = await prisma.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int FROM ${tableOf(run)} record WHERE ${filter}`;
  return count;
}

async function stampOfRun(prisma: Transaction, ruleId: string, id: string): Promise<number> {
  const run = await prisma.run.findUnique({ where: { id, ruleId, finishedAt: { not: null } } });
  if (!run) throw notFound('run');
  return stampOf(run);
}
