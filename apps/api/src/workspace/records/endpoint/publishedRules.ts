import type { Transaction } from '../../../database/openDatabase.ts';
import { typedColumnsOf, type TypedColumn } from '../../../engine/rows/typedColumns.ts';
import { joinSlotId } from '../../rules/slotIds.ts';
import { definitionOf } from '../../rules/storedRules.ts';
import { CURRENT } from '../storage/Dataset.ts';
import { columnsOfRun } from '../storage/RunColumn.ts';

/** A rule as its project's own endpoint shows it. Its slots' ids are those that clients know. */
export interface PublishedRule {
  id: string;
  name: string;
  /** The name of its field of `Query`. */
  field: string;
  /** Those that its earlier names gave it, which go on working. */
  formerFields: string[];
  columns: TypedColumn[];
}

/** Those of a project's rules that extract something, each with the columns of its last run if it has had one. */
export async function publishedRules(prisma: Transaction, projectId: string): Promise<PublishedRule[]> {
  const where = { projectId, status: 'ACTIVE' as const };
  const [rules, neverRun] = await Promise.all([
    prisma.rule.findMany({
      where,
      orderBy: { position: 'asc' },
      select: {
        id: true,
        name: true,
        endpointField: true,
        formerEndpointFields: true,
        runs: { where: CURRENT, select: { columns: true } },
      },
    }),
    prisma.rule.findMany({ where: { ...where, runs: { none: CURRENT } } }),
  ]);
  const plannedColumns = (id: string): TypedColumn[] =>
    neverRun
      .filter((row) => row.id === id)
      .flatMap((row) => typedColumnsOf(definitionOf(row)))
      .map((column) => ({ ...column, slotId: joinSlotId(id, column.slotId) }));
  return rules.flatMap(
    ({ id, name, endpointField: field, formerEndpointFields: formerFields, runs: [run] }) => {
      const columns = run ? columnsOfRun(run) : plannedColumns(id);
      return field && columns.length > 0 ? { id, name, field, formerFields, columns } : [];
    },
  );
}
