import { z } from 'zod';
import { parseRule } from '../../../engine/extraction/index.ts';
import { InputError } from '../../../engine/InputError.ts';
import type { JobHandler } from '../../jobs/JobHandler.ts';
import { loadVersions } from '../../pages/loadVersions.ts';
import { addRules } from '../../rules/addRules.ts';
import { doPart, partOf } from '../../parts/doPart.ts';
import { batchPages } from '../runs/extractBatches.ts';
import { fitRuleTask } from './ruleFileTasks.ts';

export const importRuleJob: JobHandler<{ file: string }> = {
  kind: 'IMPORT_RULE',
  lane: 'interactive',
  input: z.object({ file: z.string() }),
  async run(job, { file }) {
    const { prisma } = job.workspace;
    const rule = parseRule(JSON.parse(file));
    const pages = await prisma.page.findMany({
      where: { projectId: job.projectId, removed: false, goneAt: null },
      orderBy: { position: 'asc' },
      select: { url: true, versionId: true },
    });
    const corrected = new Set(rule.corrections.map(({ url }) => url));
    const batches = batchPages(
      pages.toSorted((a, b) => Number(corrected.has(b.url)) - Number(corrected.has(a.url))),
    );
    for (const [done, batch] of batches.entries()) {
      job.report({ stage: 'Finding its pages', done, total: batches.length });
      const step = partOf(fitRuleTask, batch, { rule });
      const { output: fitted, faults } = await doPart(job.workspace, step, job.signal);
      if (faults.length > 0) await job.write((transaction) => job.noteFailures(transaction, faults));
      if (!fitted) continue;
      const training = await loadVersions(prisma, fitted.versionIds);
      await job.finish()((transaction) => addRules(transaction, job, [fitted], training));
      return;
    }
    throw new InputError('This rule finds nothing in the project’s pages. Crawl or upload its site first.');
  },
};
