import { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RuleRow, RunRow } from '../../../database/rows.ts';
import { storableJson } from '../../../database/storable.ts';
import type { KnownRecord, Rule, Symptom } from '../../../engine/extraction/index.ts';
import { appendChange } from '../../changes/changeLog.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { splitSlotId } from '../../rules/slotIds.ts';
import { definitionOf } from '../../rules/storedRules.ts';
import { doPart, partOf } from '../../parts/doPart.ts';
import { openDataset, type RunTable } from '../storage/Dataset.ts';
import { MAX_RECORDS_ON_A_PAGE } from '../storage/recordPacker.ts';
import { tableOf } from '../storage/recordTable.ts';
import { unpackCells, type StoredCells } from '../storage/storedCells.ts';
import { layoutChanged } from './LayoutChange.ts';
import { checkLayoutTask, offerRepairTask, type Offer } from './layoutTasks.ts';

const { raw, sql } = Prisma;

const SAMPLED_PAGES = 20;
/** A repair is made from more, and tried on them, so that the rarer kinds of page are among them. */
const PAGES_OF_A_REPAIR = 100;
/** Unchanged pages make the sample up to this, so that a list's last page that has run empty is not taken for the site. */
const MIN_PAGES = 3;
const KNOWN_RECORDS_A_PAGE = 200;

export interface LayoutMismatch {
  row: RuleRow;
  symptoms: Symptom[];
  offer?: Offer | null;
  pageIds: string[];
}

declare module '../../node/Workspace.ts' {
  interface Feature {
    /** Called in the transaction that first holds a rule's run back, and not for the runs that follow it. */
    onLayoutChanged?(
      job: RunningJob,
      transaction: Transaction,
      held: RuleRow,
      mismatches: LayoutMismatch[],
    ): Promise<void>;
  }
}

/** A page that has changed since it gave records, with the range of positions that they lie in. */
interface Changed {
  id: string;
  url: string;
  versionId: string;
  first: number;
}

/**
 * Tries a rule on an even sample of the pages that gave records in a run, and have changed since.
 * The rule is the run's own, or the one that read its linked pages.
 */
export async function checkLayout(job: RunningJob, row: RuleRow, last: RunTable): Promise<Symptom[]> {
  const { pages, ...input } = await sampleOf(job, row, last, SAMPLED_PAGES);
  if (pages.length === 0) return [];
  return (await doPart(job.workspace, partOf(checkLayoutTask, pages, input), job.signal)).output;
}

/** The same check, and if it fails, a search for a repair. */
export async function findMismatch(
  job: RunningJob,
  row: RuleRow,
  last: RunTable,
): Promise<LayoutMismatch | null> {
  const symptoms = await checkLayout(job, row, last);
  if (symptoms.length === 0) return null;
  const { pages, ...input } = await sampleOf(job, row, last, PAGES_OF_A_REPAIR);
  const { output: offer, faults } = await doPart(
    job.workspace,
    partOf(offerRepairTask, pages, input),
    job.signal,
  );
  const sound = pages.filter(({ url }) => !faults.some((fault) => fault.url === url));
  return { row, symptoms, offer, pageIds: sound.map(({ id }) => id) };
}

async function sampleOf(
  { workspace: { prisma } }: RunningJob,
  row: RuleRow,
  last: RunTable,
  size: number,
): Promise<{ rule: Rule; pages: Changed[]; known: KnownRecord[] }> {
  const isLinked = row.id !== last.run.ruleId;
  const pages = await prisma.$queryRaw<Changed[]>`
    SELECT DISTINCT ON (part) id, url, "versionId", first FROM (
      SELECT *, ntile(${size}::int) OVER (ORDER BY first) AS part
      FROM (${isLinked ? changedDetails(last) : pagesWithRecords(row, last, true)}) changed
    ) parted ORDER BY part, first`;
  if (!isLinked && pages.length > 0 && pages.length < MIN_PAGES) {
    const unchanged = pagesWithRecords(row, last, false);
    pages.push(...(await prisma.$queryRaw<Changed[]>`${unchanged} LIMIT ${MIN_PAGES - pages.length}`));
  }
  const known = await knownRecords(prisma, row, last, pages, isLinked ? 1 : KNOWN_RECORDS_A_PAGE);
  return { rule: definitionOf(row), pages, known };
}

/** One that is in doubt may be from before a change of layout, and says nothing of the present one. */
function pagesWithRecords({ projectId }: RuleRow, { run }: RunTable, hasChanged: boolean): Prisma.Sql {
  return sql`
    SELECT page.id, page.url, page."versionId", record.position AS first
    FROM "Page" page JOIN ${tableOf(run)} record
      ON record.position = page.position::float8 * ${raw(String(MAX_RECORDS_ON_A_PAGE))}
    WHERE "projectId" = ${projectId}::uuid AND NOT removed AND "goneAt" IS NULL AND doubt IS NULL
      AND (page."versionId" <> record."versionId") = ${hasChanged}`;
}

function changedDetails({ run }: RunTable): Prisma.Sql {
  return sql`
    SELECT page.id, page.url, page."versionId", record.position AS first
    FROM ${tableOf(run)} record JOIN "Page" page ON page.id = record."topicPageId"
    WHERE NOT removed AND "goneAt" IS NULL AND doubt IS NULL AND page."versionId" <> record."linkedVersionId"`;
}

async function knownRecords(
  prisma: Transaction,
  { id }: RuleRow,
  { run, columns }: RunTable,
  pages: Changed[],
  most: number,
): Promise<KnownRecord[]> {
  const rows = await prisma.$queryRaw<(StoredCells & { url: string })[]>`
    SELECT page.url, "values", notes
    FROM unnest(${pages.map(({ url }) => url)}::text[], ${pages.map(({ first }) => first)}::float8[]) page (url, first)
    JOIN ${tableOf(run)} record ON position >= first AND position < first + ${most}::float8
    ORDER BY position`;
  const own = columns
    .map(({ slotId, index }) => ({ ...splitSlotId(slotId), index }))
    .filter(({ ruleId }) => ruleId === id);
  return rows.map((row) => {
    const cells = unpackCells(row);
    return {
      url: row.url,
      values: Object.fromEntries(own.map(({ slotId, index }) => [slotId, cells[index].text])),
    };
  });
}

/**
 * Checks a run that found no record. A redesign that also moves every address is missed by `checkLayout`, as no page
 * changed.
 */
export async function checkLoss(
  { workspace }: RunningJob,
  row: RuleRow,
  { scope }: RunRow,
): Promise<LayoutMismatch | null> {
  const last = await openDataset(workspace.prisma, row);
  if (!last?.run.recordCount || last.hidesPages) return null;
  if (last.run.ruleRevision !== row.revision || last.run.scope !== scope) return null;
  return {
    row,
    pageIds: [],
    symptoms: [{ slotId: null, message: 'The rule no longer finds records on any page.' }],
  };
}

/** Finishes a job without a run, and stores the layout changes in place of any found before. */
export async function holdBack(job: RunningJob, held: RuleRow, mismatches: LayoutMismatch[]): Promise<void> {
  await job.finish(`The site’s layout has changed, so “${held.name}” keeps its last good records.`)(
    async (transaction) => {
      const known = await transaction.layoutChange.count({
        where: { ruleId: { in: mismatches.map(({ row }) => row.id) } },
      });
      if (known < mismatches.length) {
        for (const { onLayoutChanged } of job.workspace.features)
          await onLayoutChanged?.(job, transaction, held, mismatches);
      }
      const fitting = [held.id, held.detailRuleId ?? []]
        .flat()
        .filter((id) => mismatches.every(({ row }) => row.id !== id));
      await transaction.layoutChange.deleteMany({ where: { ruleId: { in: fitting } } });
      for (const { row, pageIds, symptoms, offer } of mismatches) {
        const ruleId = row.id;
        const data = {
          ruleRevision: row.revision,
          pageIds,
          symptoms: JSON.parse(storableJson(symptoms)),
          repairedFile: offer ? JSON.stringify(offer.rule) : null,
          repair: offer ? JSON.parse(storableJson(offer.repair)) : Prisma.DbNull,
        };
        await transaction.layoutChange.upsert({
          where: { ruleId },
          create: { ruleId, ...data },
          update: data,
        });
        await appendChange(transaction, job, layoutChanged, { after: { ruleId, name: row.name } });
      }
    },
  );
}
