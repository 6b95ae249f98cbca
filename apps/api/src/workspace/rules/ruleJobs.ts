import { z } from 'zod';
import { ENCODINGS } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { addRules } from './addRules.ts';
import { nameApart } from './nameApart.ts';
import { ruleTraining } from './ruleEdits.ts';
import { discoverTask, encloseTask } from './ruleTasks.ts';
import { SPAN } from './trainingRecords.ts';

const ENCLOSURE = z.object({
  /** The enclosed page, then the further training pages. */
  versionIds: z.array(z.string()),
  block: SPAN,
  recordCount: z.number().optional(),
  encoding: z.enum(ENCODINGS).optional(),
});

export const encloseJob: JobHandler<z.infer<typeof ENCLOSURE>> = {
  kind: 'ENCLOSE',
  lane: 'interactive',
  input: ENCLOSURE,
  async run(job, { versionIds, ...enclosure }) {
    const pages = await loadVersions(job.workspace.prisma, versionIds);
    const rules = await job.compute(encloseTask, { pages, ...enclosure });
    await job.finish()(async (transaction) =>
      addRules(transaction, job, await nameApart(transaction, job.projectId, rules), pages),
    );
  },
};

export const discoverJob: JobHandler<{ versionIds: string[] }> = {
  kind: 'DISCOVER_RULES',
  lane: 'interactive',
  input: z.object({ versionIds: z.array(z.string()) }),
  async run(job, { versionIds }) {
    const pages = await loadVersions(job.workspace.prisma, versionIds);
    const rules = await job.compute(discoverTask, { pages });
    if (rules.length === 0)
      throw new InputError('No list was found on this page. Enclose the part that you want.');
    await job.finish()(async (transaction) =>
      addRules(transaction, job, await nameApart(transaction, job.projectId, rules), pages),
    );
  },
};

export const trainJob: JobHandler<z.infer<typeof ruleTraining.state>> = {
  kind: 'TRAIN',
  lane: 'interactive',
  input: ruleTraining.state,
  async run(job, wanted) {
    await applyEdit(job, ruleTraining, wanted, {
      transact: job.finish(),
      signal: job.signal,
      onProgress: job.report,
    });
  },
};
