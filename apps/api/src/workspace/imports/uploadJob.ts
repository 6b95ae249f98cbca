import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import type { PageIntake } from '../pages/PageIntake.ts';
import { afterImport } from '../topics/afterImport.ts';
import { importFiles, NO_SITE } from './importFiles.ts';
import { unpackArchives } from './unpackArchives.ts';
import { uploadedFiles } from './uploadedFiles.ts';

const INPUT = z.object({ baseUrl: z.string(), keepEarlier: z.boolean().optional() });
export type UploadInput = z.infer<typeof INPUT>;

export const uploadJob: JobHandler<UploadInput> = {
  kind: 'UPLOAD',
  lane: 'processing',
  input: INPUT,
  async run(job, { baseUrl, keepEarlier }) {
    const { prisma } = job.workspace;
    const files = await uploadedFiles(prisma, job.id);
    const folder = await mkdtemp(join(tmpdir(), 'siteloom-upload-'));
    const intake = await unpackArchives(job, files, { folder, hasAddress: baseUrl !== NO_SITE })
      .then((unpacked) => importFiles(job, unpacked, baseUrl, { keepEarlier }))
      .finally(() => rm(folder, { recursive: true }));
    if (intake.pageCount > 0) {
      await afterImport(job);
      return job.finish(summaryOf(intake))(async () => {});
    }

    const failure = await prisma.failure.findFirst({
      where: { jobId: job.id },
      orderBy: { position: 'asc' },
    });
    if (failure) throw new InputError(failure.cause);
    if (intake.assetCount === 0) {
      throw new InputError('None of these files is a page. Give HTML, XML, JSON, HAR or WARC files.');
    }
    await job.finish('Stored styles and images, and no pages.')(async () => {});
  },
};

function summaryOf({
  pageCount,
  failureCount,
  replacedCount,
  updatedCount,
  hiddenCount,
}: PageIntake): string {
  const failed = failureCount > 0 ? `, and could not read ${failureCount.toLocaleString('en')}` : '';
  const notes: [count: number, words: string][] = [
    [replacedCount, 'gave way to a later one with the same address'],
    [updatedCount, 'replaced what the project had at the same address'],
    [hiddenCount, 'had been removed, and will stay hidden until restored'],
  ];
  const said = notes.flatMap(([count, words]) => (count > 0 ? ` ${counted(count, 'page')} ${words}.` : []));
  return `Stored ${counted(pageCount, 'page')}${failed}.${said.join('')}`;
}
