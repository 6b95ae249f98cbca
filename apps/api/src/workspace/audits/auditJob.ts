import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import type { Finding } from '../../engine/audit/findings.ts';
import { counted } from '../../engine/counted.ts';
import { LimitError } from '../../engine/InputError.ts';
import type { OpId } from '../changes/Edit.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import { startJob, stopJob, UNFINISHED } from '../jobs/jobs.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import type { Actor } from '../node/Workspace.ts';
import { auditTask } from './auditTasks.ts';
import { gatherEvidence } from './gatherEvidence.ts';
import { findAudit } from './storedAudits.ts';

const INPUT = z.object({ checksExternal: z.boolean() });

/** Its rows are written in short transactions beside the last audit's, whose place they take at the end. */
export const auditJob: JobHandler<z.infer<typeof INPUT>> = {
  kind: 'AUDIT',
  lane: 'processing',
  input: INPUT,
  async run(job, { checksExternal }) {
    const { id, projectId, workspace } = job;
    const { _max } = await workspace.prisma.page.aggregate({ where: { projectId }, _max: { seenAt: true } });
    const crawledAt = _max.seenAt ?? new Date();
    const gathered = await gatherEvidence(job, checksExternal);
    const earlier = await findingsBefore(workspace.prisma, projectId, crawledAt);
    job.report({ stage: 'Looking for faults', done: 0 });
    const audit = await job.compute(auditTask, { projectId, ...gathered, earlier });

    await job.write(async (transaction) => {
      await transaction.audit.deleteMany({ where: { projectId, done: false } });
      const files = { picture: new Uint8Array(audit.picture), report: new Uint8Array(audit.report) };
      const data = {
        id,
        projectId,
        checksExternal,
        crawledAt,
        compared: !!earlier,
        unchecked: audit.unchecked,
        ...files,
      };
      await transaction.audit.create({ data, select: { id: true } });
    });
    job.report({ stage: 'Storing the audit', done: 0 });
    for (const rows of audit.pages) await job.write((transaction) => insertPages(transaction, id, rows));
    for (const rows of audit.findings)
      await job.write((transaction) => insertFindings(transaction, id, rows));
    const summary = `${counted(audit.openCount, 'finding')} on ${counted(audit.pageCount, 'page')}.`;
    await job.finish(summary)(async (transaction) => {
      await transaction.audit.deleteMany({ where: { projectId, done: true } });
      await transaction.audit.updateMany({ where: { id }, data: { done: true } });
    });
  },
};

/** An audit that is under way is of older pages, so it is cancelled. */
export function startAudit(actor: Actor, checksExternal: boolean, opId: OpId): Promise<JobRow> {
  return startJob(
    actor,
    auditJob,
    { checksExternal },
    {
      opId,
      async alongside(transaction, { id, projectId, kind }) {
        const where = { projectId, kind, state: { in: UNFINISHED }, id: { not: id } };
        for (const other of await transaction.job.findMany({ where })) await stopJob(transaction, other.id);
      },
    },
  );
}

/** Once a project has been audited, it is audited again after each crawl or upload. */
export async function auditAgain(job: RunningJob): Promise<void> {
  const last = await findAudit(job.workspace.prisma, job.projectId);
  try {
    if (last) await startAudit(job, last.checksExternal, `${job.id} audit`);
  } catch (error) {
    // With too many jobs waiting, the pages are stored anyway, and the audit shows that it is out of date.
    if (!(error instanceof LimitError)) throw error;
  }
}

/** What was wrong at the crawl before. A second audit of one crawl is compared with the same findings as the first. */
async function findingsBefore(
  prisma: Transaction,
  projectId: string,
  crawledAt: Date,
): Promise<Finding[] | undefined> {
  const last = await findAudit(prisma, projectId);
  const isOfSameCrawl = last?.crawledAt.getTime() === crawledAt.getTime();
  if (!last || (isOfSameCrawl && !last.compared)) return undefined;
  return prisma.$queryRaw<Finding[]>`
    SELECT finding, url, target, detail FROM "Finding"
    WHERE "auditId" = ${last.id}::uuid AND change IS DISTINCT FROM ${isOfSameCrawl ? 'new' : 'mended'}`;
}

function insertPages(transaction: Transaction, auditId: string, rows: string): Promise<number> {
  return transaction.$executeRaw`
    INSERT INTO "AuditedPage" ("auditId", position, "pageId", place, until, "row", links)
    SELECT ${auditId}::uuid, position, "pageId", place, until, "row", decode(links, 'base64')
    FROM json_to_recordset(${rows}::json) AS page (position int, "pageId" uuid, place int, until int, "row" jsonb, links text)`;
}

function insertFindings(transaction: Transaction, auditId: string, rows: string): Promise<number> {
  return transaction.$executeRaw`
    INSERT INTO "Finding" ("auditId", position, id, "pageId", place, finding, url, target, detail, topic, change)
    SELECT ${auditId}::uuid, position, id, "pageId", place, finding, url, target, detail, topic, change
    FROM json_populate_recordset(NULL::"Finding", ${rows}::json)`;
}
