import { z } from 'zod';
import { counted } from '../../engine/counted.ts';
import { InputError } from '../../engine/InputError.ts';
import type { JobHandler } from '../jobs/JobHandler.ts';
import { afterImport } from '../topics/afterImport.ts';
import { importFiles } from './importFiles.ts';
import { uploadedFiles } from './uploadedFiles.ts';

export const uploadJob: JobHandler<{ baseUrl: string }> = {
  kind: 'UPLOAD',
  lane: 'processing',
  input: z.object({ baseUrl: z.string() }),
  async run(job, { baseUrl }) {
    const { prisma } = job.workspace;
    const files = await uploadedFiles(prisma, job.id);
    const { pageCount, replacedCount, assetCount, failureCount } = await importFiles(job, files, baseUrl);
    if (pageCount > 0) {
      const failed = failureCount > 0 ? `, and could not read ${failureCount.toLocaleString('en')}` : '';
      const replaced =
        replacedCount > 0
          ? ` ${counted(replacedCount, 'page')} gave way to a later one with the same address.`
          : '';
      await afterImport(job);
      return job.finish(`Stored ${counted(pageCount, 'page')}${failed}.${replaced}`)(async () => {});
    }

    const failure = await prisma.failure.findFirst({
      where: { jobId: job.id },
      orderBy: { position: 'asc' },
    });
    if (failure) throw new InputError(failure.cause);
    if (assetCount === 0) {
      throw new InputError('None of these files is a page. Give HTML, XML, JSON Lines or WARC files.');
    }
    await job.finish('Stored styles and images, and no pages.')(async () => {});
  },
};
