import { isDiskFull } from '../../database/isDiskFull.ts';
import type { JobRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import { InputError } from '../../engine/InputError.ts';
import { DISK_FULL, INTERNAL_FAULT } from '../Refusal.ts';
import { MAX_LAPSES } from './enqueue.ts';
import { handlerOf } from './JobHandler.ts';
import { failJob } from './jobs.ts';
import { retry } from './retries.ts';
import type { RunningJob } from './RunningJob.ts';

/** Runs a job's handler. Bad input fails the job at once. Any other fault may pass, so the job is tried again. */
export async function attempt(job: RunningJob, { id, kind, input, attempt }: JobRow): Promise<void> {
  const { prisma } = job.workspace;
  const log = job.workspace.log.child({ job: id, project: job.projectId, kind, attempt });
  const began = performance.now();
  log.info('A job has begun.');
  try {
    const handler = handlerOf(job.workspace, kind);
    if (attempt > 1) {
      await prisma.failure.deleteMany({ where: { jobId: id } });
      await prisma.step.deleteMany({ where: { jobId: id } });
    }
    await handler.run(job, handler.input.parse(input));
    log.info({ ms: Math.round(performance.now() - began) }, 'A job is done.');
  } catch (error) {
    if (job.signal.aborted) return log.info('A job was stopped.');
    job.stop();
    if (error instanceof InputError) log.info('A job has failed on its input.');
    else log.error(error, 'A job has met a fault.');
    const cause = `It failed ${MAX_LAPSES} times. ${isDiskFull(error) ? DISK_FULL : INTERNAL_FAULT}`;
    await prisma.$transaction((transaction) =>
      error instanceof InputError
        ? failJob(job.workspace, transaction, { id, attempt }, storable(error.message))
        : retry(job.workspace, transaction, { id, attempt }, cause),
    );
  }
}
