// When a page cannot be read, its records are copied from the run before, so that they are not reported as removed.

import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { PageRecords } from '../../../engine/datasets/followLinks.ts';
import type { RunTable } from '../storage/Dataset.ts';
import type { PageHead } from '../storage/recordPacker.ts';
import { tableOf } from '../storage/recordTable.ts';
import { unpackCells, unpackPlaces, type StoredCells } from '../storage/storedCells.ts';
import type { OpenRun } from './OpenRun.ts';
import type { RunPage } from './pagesOfRun.ts';

/** Copies the records of pages, and answers with how many. Records with another key would not fit. */
export async function carryOver(prisma: Transaction, open: OpenRun, pages: PageHead[]): Promise<number> {
  const { run } = open;
  const before = beforeIfAlike(open);
  if (pages.length === 0 || before?.run.keySince !== run.keySince) return 0;
  return prisma.$executeRaw`
    INSERT INTO ${tableOf(run)} SELECT * FROM ${tableOf(before.run)} old
    WHERE "pageId" = ANY (${pages.map(({ pageId }) => pageId)}::uuid[])
      AND NOT EXISTS (SELECT FROM ${tableOf(run)} WHERE "pageId" = old."pageId")
    ON CONFLICT DO NOTHING`;
}

/** What was last read on a linked page, and the version that it was read on. */
export async function lastDetails(
  prisma: Transaction,
  open: OpenRun,
  page: RunPage,
): Promise<PageRecords<RunPage>> {
  const before = beforeIfAlike(open);
  if (!before) return { page, records: [] };
  const [row] = await prisma.$queryRaw<(StoredCells & { versionId: string; places: string })[]>`
    SELECT "linkedVersionId" AS "versionId", "values", notes, places FROM ${tableOf(before.run)}
    WHERE "topicPageId" = ${page.pageId}::uuid AND "linkedVersionId" IS NOT NULL LIMIT 1`;
  if (!row) return { page, records: [] };
  const places = unpackPlaces(row.places);
  const cells = unpackCells(row)
    .map(({ text, found, ...shown }, index) => ({ ...(found ?? shown), text, ...places.cells[index] }))
    .filter((_, index) => before.columns[index].linked);
  return { page: { ...page, versionId: row.versionId }, records: [{ ...places.span, cells }] };
}

/** The run before, if its rows have the same slots and types. Their names may differ. */
export function beforeIfAlike({ columns, before }: OpenRun): RunTable | undefined {
  const shapeOf = (own: RunTable['columns']): unknown[] =>
    own.map(({ slotId, type, multiple }) => [slotId, type, multiple]);
  return before && isDeepStrictEqual(shapeOf(before.columns), shapeOf(columns)) ? before : undefined;
}
