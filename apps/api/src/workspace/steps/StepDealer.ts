import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { notification } from '../../database/Notifications.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import { countWorkers } from '../jobs/workers.ts';
import { ticks } from '../wakeUps.ts';
import { doStep, type Step } from './doStep.ts';
import { STEPS_AT_ONCE } from './takeSteps.ts';
import type { Salvaged } from './withoutFaultyPages.ts';

/** A job with fewer steps is done before others could be of use. */
const MIN_TO_SHARE = 6;

/** Spreads a job's steps over all workers. The job alone writes what they find, so nothing depends on who did which. */
export class StepDealer {
  readonly #job: RunningJob;
  readonly #workers: number;

  private constructor(job: RunningJob, workers: number) {
    this.#job = job;
    this.#workers = workers;
  }

  static async for(job: RunningJob, stepCount: number): Promise<StepDealer> {
    const workers = stepCount < MIN_TO_SHARE ? 1 : await countWorkers(job.workspace.prisma);
    return new StepDealer(job, Math.max(workers, 1));
  }

  /** Calls `work` on enough items at once to keep the workers busy, and gives its results in order. */
  async *map<Item, Result>(
    items: Item[],
    work: (item: Item, index: number) => Promise<Result>,
  ): AsyncGenerator<Result> {
    const started: Promise<Result>[] = [];
    for (const [index, item] of items.entries()) {
      const working = work(item, index);
      // A failure is met when its turn comes.
      working.catch(() => {});
      started.push(working);
      if (started.length >= STEPS_AT_ONCE * this.#workers) yield* started.splice(0, 1);
    }
    yield* started;
  }

  async do<Output>(step: Step<Output>): Promise<Salvaged<Output>> {
    const { workspace, signal } = this.#job;
    const result = this.#workers > 1 ? await this.#deal(step) : undefined;
    return result ?? doStep(workspace, step, signal);
  }

  /** Undefined if no worker has done it in time. It needs no lease of its own, since doing it twice is harmless. */
  async #deal<Output>(step: Step<Output>): Promise<Salvaged<Output> | undefined> {
    const { id: jobId, signal, workspace } = this.#job;
    const { prisma, notifications, leaseTimes } = workspace;
    const id = randomUUID();
    const turns = ticks(leaseTimes.partMs, signal, (wake) => notifications.listen(`step:${id}`, wake));
    try {
      // The first turn comes at once, and from then on no answer is missed.
      await turns.next();
      await prisma.$executeRaw`
        WITH dealt AS (INSERT INTO "Step" (id, "jobId", request) VALUES (${id}::uuid, ${jobId}::uuid, ${serialize(step)}))
        SELECT ${notification('steps')}`;
      await turns.next();
    } finally {
      await turns.return(undefined);
    }
    const [row] = await prisma.$queryRaw<{ answer: Uint8Array | null }[]>`
      DELETE FROM "Step" WHERE id = ${id}::uuid RETURNING answer`;
    return row?.answer ? deserialize(row.answer) : undefined;
  }
}
