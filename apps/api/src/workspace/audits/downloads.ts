import type { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { FINDINGS } from '../../engine/audit/findings.ts';
import { HEADINGS, type AuditTable, type LinkCells } from '../../engine/audit/tables.ts';
import { InputError } from '../../engine/InputError.ts';
import { cellAt, type CellValue, type TableRow } from '../../tables/cells.ts';
import type { Batches } from '../../tables/writeTable.ts';
import { unpackSource } from '../pages/loadVersions.ts';
import type { Download } from '../records/query/openDownload.ts';
import {
  findAudit,
  findingsWhere,
  pagesWhere,
  rowsOf,
  unpackJson,
  type AuditFilter,
  type StoredAuditedPage,
  type StoredFinding,
} from './storedAudits.ts';

const ROWS_AT_ONCE = 500;
const NO_AUDIT = 'This project has not been audited yet.';

export async function loadReport(prisma: Transaction, projectId: string): Promise<string> {
  const audit = await prisma.audit.findFirst({ where: { projectId, done: true }, select: { report: true } });
  if (!audit) throw new InputError(NO_AUDIT);
  return unpackSource(audit.report);
}

/** The same table as `siteloom audit` writes, or the part of it that a filter lets through. */
export async function openAuditTable(
  prisma: Transaction,
  projectId: string,
  table: AuditTable,
  filter: AuditFilter,
): Promise<Download> {
  const audit = await findAudit(prisma, projectId);
  if (!audit) throw new InputError(NO_AUDIT);
  const { id } = audit;
  const cellsOf = (row: TableRow): CellValue[] =>
    HEADINGS[table].headers.map((header) => cellAt(row, header));

  async function* all<Row extends { position: number }>(
    columns: string,
    from: Prisma.Sql,
  ): AsyncGenerator<Row[]> {
    let rows: Row[] = [];
    while ((rows = await rowsOf<Row>(prisma, columns, from, ROWS_AT_ONCE, rows.at(-1)?.position)).length > 0)
      yield rows;
    if ((await prisma.audit.count({ where: { id } })) === 0)
      throw new InputError('A new audit has taken this one’s place. Download it again.');
  }

  async function* batches(): Batches {
    if (table === 'findings') {
      for await (const rows of all<StoredFinding>('*', findingsWhere(id, filter)))
        yield rows.map((row) => cellsOf({ ...row, why: FINDINGS[row.finding].why }));
    } else if (table === 'pages') {
      for await (const rows of all<StoredAuditedPage>('position, "row"', pagesWhere(id, filter)))
        yield rows.map(({ row }) => cellsOf(row));
    } else {
      for await (const rows of all<StoredAuditedPage & { links: Uint8Array }>('*', pagesWhere(id, filter))) {
        for (const { row, links } of rows)
          yield (await unpackJson<LinkCells[]>(links)).map((cells) => [row.url, ...cells]);
      }
    }
  }
  return { name: table, ...HEADINGS[table], batches: batches() };
}
