import type { Transaction } from '../../../database/openDatabase.ts';
import { InputError } from '../../../engine/InputError.ts';
import { cellTypeOf, tableLayout } from '../../../engine/rows/tableLayout.ts';
import { TEXTS } from '../../../engine/values/CellType.ts';
import type { CellValue } from '../../../tables/cells.ts';
import { withColumns, type AddedColumn } from '../../../tables/withColumns.ts';
import { checkXlsxSize } from '../../../tables/xlsxLimits.ts';
import { datasetToDownload, type Download } from '../query/openDownload.ts';
import { splitRecordId } from '../query/ShownRecord.ts';
import type { ChangesOptions } from './changesPath.ts';
import { readChanges, type RecordChange } from './readChanges.ts';

const ABOUT_THE_CHANGE: AddedColumn[] = [
  ['_id', 'text'],
  ['_change', 'text'],
  ['_run', 'integer'],
  ['_at', 'date'],
  ['_url', 'text'],
];

/** A row for each record that each run added, changed or removed. A removed record has its last values. */
export async function openChanges(
  prisma: Transaction,
  ruleId: string,
  { format, since, until, record }: ChangesOptions,
): Promise<Download> {
  const { name, heldSince, ...dataset } = await datasetToDownload(prisma, ruleId);
  const { run, columns } = dataset;
  if (since > run.number)
    throw new InputError(`"since" is ${since}, and the rule’s last run is number ${run.number}.`);
  if (format === 'xlsx' && !record) checkXlsxSize(await countChanges(prisma, ruleId, since, until));

  const layout = tableLayout(columns);
  const rowOf = ({ recordId, kind, run, url, before, after, changed }: RecordChange): CellValue[] => [
    recordId,
    kind.toLowerCase(),
    run.number,
    run.finishedAt?.toISOString() ?? null,
    url,
    ...layout.valuesOf(after ?? before ?? []),
    changed.map(({ header }) => header),
    ...columns.map((column) => (before && changed.includes(column) ? before[column.index].value : null)),
  ];
  async function* batches(): AsyncGenerator<CellValue[][]> {
    const range = { since, until, rowId: record && splitRecordId(record).rowId };
    for await (const changes of readChanges(prisma, dataset, range)) yield changes.map(rowOf);
  }
  const heading = withColumns(ABOUT_THE_CHANGE, layout, [
    ['_changed', TEXTS],
    ...columns.map((column): AddedColumn => [`${column.header}_before`, cellTypeOf(column)]),
  ]);
  return {
    name: `${name} ${since === 0 ? 'history' : 'changes'}`,
    heldSince,
    ...heading,
    batches: batches(),
  };
}

async function countChanges(
  prisma: Transaction,
  ruleId: string,
  since: number,
  until?: number,
): Promise<number> {
  const { _sum: sums } = await prisma.run.aggregate({
    where: { ruleId, number: { gt: since, lte: until } },
    _sum: { addedCount: true, changedCount: true, removedCount: true },
  });
  return Object.values(sums).reduce((total: number, count) => total + (count ?? 0), 0);
}
