import { createReadStream } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { packageFile } from '../../database/packageFile.ts';
import type { SlotType } from '../../engine/values/SlotType.ts';
import { readTable } from '../../tables/readTable.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { idOf } from '../pages/idOf.ts';
import { latestVersionIds, loadVersions } from '../pages/loadVersions.ts';
import { runRule } from '../records/runRuleJob.ts';
import { addRules } from '../rules/addRules.ts';
import { learnTask } from '../rules/ruleTasks.ts';
import { inferTree } from '../topics/inference/inferTree.ts';
import { importFiles, type ImportedFile } from './importFiles.ts';

const SAMPLE_URL = 'https://sample.example/';
const TYPES = new Map<string | null, SlotType>([
  ['price', 'money'],
  ['seeds', 'number'],
]);

/** Does to the sample site what a newcomer would: imports it, infers its tree, teaches a rule and runs it. */
export const sampleJob: JobHandler = {
  kind: 'IMPORT_SAMPLE',
  lane: 'processing',
  input: z.object({}),
  async run(job) {
    await importFiles(job, await sampleFiles(), SAMPLE_URL);
    await job.write(await inferTree(job, { method: 'auto' }));
    const made = await job.workspace.prisma.rule.findFirst({ where: { jobId: job.id } });
    await runRule(job, made?.id ?? (await learnSampleRule(job)), 'ALL_PAGES');
  },
};

async function sampleFiles(): Promise<ImportedFile[]> {
  const folder = packageFile('sample/site');
  const names = (await readdir(folder, { recursive: true })).filter((name) => path.extname(name)).sort();
  return names.map((name) => ({
    path: name.replaceAll(path.sep, '/'),
    read: () => createReadStream(path.join(folder, name)),
  }));
}

async function learnSampleRule(job: RunningJob): Promise<string> {
  const { prisma } = job.workspace;
  const rows = await readTable('examples.csv', await readFile(packageFile('sample/examples.csv')), '_url');
  const examples = rows.map(({ values }) => ({ ...values, _url: SAMPLE_URL + values._url }));
  const pageIds = [...new Set(examples.map(({ _url }) => idOf(job.projectId, _url)))];
  const pages = await loadVersions(prisma, await latestVersionIds(prisma, pageIds));
  const { rule, records } = await job.compute(learnTask, { examples, pages, name: 'Seeds' });
  const slots = rule.slots.map((slot) => ({ ...slot, type: TYPES.get(slot.name) ?? slot.type }));
  const typed = { rule: { ...rule, slots }, records };
  const [ruleId] = await job.write((transaction) => addRules(transaction, job, [typed], pages));
  return ruleId;
}
