import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { RecordRow, RunRow } from '../../database/rows.ts';
import type { Value } from '../../engine/extraction/index.ts';
import { notFound } from '../accounts/projectOf.ts';
import { pageRemoval, pagesAdded } from '../pages/pageChanges.ts';
import { Refusal } from '../Refusal.ts';

const COLUMNS = z.array(z.object({ key: z.string(), header: z.string() }));
const VALUES = z.record(z.string(), z.union([z.string(), z.array(z.string()), z.null()]));
const ROWS_AT_ONCE = 2000;

export function finishedRun(prisma: Transaction, ruleId: string): Promise<RunRow | null> {
  return prisma.run.findFirst({ where: { ruleId, finishedAt: { not: null } } });
}

export function columnsOfRun(run: RunRow): z.infer<typeof COLUMNS> {
  return COLUMNS.parse(run.columns);
}

/** A record's values by key, in the order of the columns, which jsonb does not keep. */
export function valuesOf(record: RecordRow, keys: string[]): Value[] {
  const values = VALUES.parse(record.values);
  return keys.map((key) => values[key]);
}

/** Whether running again could give other records. */
export async function isOutdated(prisma: Transaction, run: RunRow): Promise<boolean> {
  const { projectId, revision } = await prisma.rule.findUniqueOrThrow({
    where: { id: run.ruleId },
    omit: { file: true },
  });
  if (revision !== run.ruleRevision) return true;
  const kind = { in: [pagesAdded.name, pageRemoval.name] };
  return (await prisma.change.count({ where: { projectId, kind, seq: { gt: run.projectSeq } } })) > 0;
}

interface Download {
  name: string;
  headers: string[];
  rows: AsyncIterable<Record<string, Value>>;
}

export async function openDownload(prisma: Transaction, runId: string): Promise<Download> {
  const run = await prisma.run.findUnique({
    where: { id: runId, finishedAt: { not: null } },
    include: { rule: { select: { name: true } } },
  });
  if (!run) throw notFound('run');
  return {
    name: run.rule.name,
    headers: columnsOfRun(run).map(({ header }) => header),
    rows: rowsOf(prisma, run),
  };
}

/** All of a run's records as rows by header, a batch at a time. */
async function* rowsOf(prisma: Transaction, run: RunRow): AsyncGenerator<Record<string, Value>> {
  const columns = columnsOfRun(run);
  const keys = columns.map(({ key }) => key);
  for (let after = 0; ;) {
    const records = await prisma.$queryRaw<(RecordRow & { url: string })[]>`
      SELECT record.*, page.url FROM "Record" record JOIN "Page" page ON page.id = record."pageId"
      WHERE "runId" = ${run.id}::uuid AND record.position > ${after} AND NOT page.removed
      ORDER BY record.position LIMIT ${ROWS_AT_ONCE}`;
    for (const record of records) {
      const cells = valuesOf(record, keys).map((value, index) => [columns[index].header, value]);
      yield Object.fromEntries([['_url', record.url], ...cells]);
      after = record.position;
    }
    if (records.length < ROWS_AT_ONCE) break;
  }
  // A file that silently lacks its last rows is worse than a download that fails.
  if ((await prisma.run.count({ where: { id: run.id } })) === 0) {
    throw new Refusal('CONFLICT', 'The rule was run again during the download. Download it again.');
  }
}
