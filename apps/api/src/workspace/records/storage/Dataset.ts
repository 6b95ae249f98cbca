import type { Transaction } from '../../../database/openDatabase.ts';
import type { RunRow } from '../../../database/rows.ts';
import { pageRemoval } from '../../topics/edits/pageRemoval.ts';
import { columnsOfRun, type RunColumn } from './RunColumn.ts';

/** A run, ready to be read or written. */
export interface RunTable {
  run: RunRow;
  columns: RunColumn[];
}

/** A rule's records as they stand. */
export interface Dataset extends RunTable {
  projectId: string;
  /** Whether pages have been removed since the run. Their records are hidden, which slows a query. */
  hidesPages: boolean;
}

/** Picks the run whose records are shown. */
export const CURRENT = { finishedAt: { not: null }, replacedAt: null };

export function runTableOf(run: RunRow): RunTable {
  return { run, columns: columnsOfRun(run) };
}

export function currentRun(prisma: Transaction, ruleId: string): Promise<RunRow | null> {
  return prisma.run.findFirst({ where: { ruleId, ...CURRENT } });
}

/** Null until the rule has been run. */
export async function openDataset(
  prisma: Transaction,
  { id, projectId }: { id: string; projectId: string },
): Promise<Dataset | null> {
  const run = await currentRun(prisma, id);
  if (!run) return null;
  const removal = await prisma.change.findFirst({
    where: { projectId, kind: pageRemoval.name, seq: { gt: run.projectSeq } },
    select: { seq: true },
  });
  return { ...runTableOf(run), projectId, hidesPages: removal !== null };
}
