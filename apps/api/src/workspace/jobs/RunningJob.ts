import { addAbortListener, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '../../database/openDatabase.ts';
import type { JobRow } from '../../database/rows.ts';
import { storable } from '../../database/storable.ts';
import type { Progress } from '../../engine/Progress.ts';
import { inProject, type Transact } from '../node/inProject.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import type { Task } from '../threads/Task.ts';
import { ticks } from '../wakeUps.ts';
import { announce, endJob } from './jobs.ts';
import { renew, type JobProgress } from './leases.ts';

/** Progress is told at most this often. */
const TELL_MS = 150;

export interface PageFailure {
  url: string;
  cause: string;
}

/** A job in the hands of a worker. It acts for the person who started it. */
export class RunningJob implements Actor {
  readonly workspace: Workspace;
  readonly id: string;
  readonly kind: JobRow['kind'];
  readonly projectId: string;
  readonly userId: string;
  /** Given when the job is cancelled, is taken from this worker, or the server stops. */
  readonly signal: AbortSignal;
  readonly #attempt: number;
  readonly #helps: boolean;
  readonly #stop = new AbortController();
  #progress: JobProgress | undefined;
  #tellSoon = (): void => {};

  /** A worker that only `helps` leaves the lease alone, so that it lapses if the job's own worker dies. */
  constructor(workspace: Workspace, job: JobRow, { helps = false } = {}) {
    this.#helps = helps;
    this.workspace = workspace;
    this.id = job.id;
    this.kind = job.kind;
    this.projectId = job.projectId;
    this.userId = job.actorId;
    this.signal = this.#stop.signal;
    // Each task and step that is under way listens.
    setMaxListeners(0, this.signal);
    this.#attempt = job.attempt;
  }

  stop(): void {
    this.#stop.abort();
  }

  readonly report = ({ stage, done, total }: Progress, detail?: string): void => {
    this.#progress = { stage, done, total: total ?? null, detail: detail ? storable(detail) : null };
    this.#tellSoon();
  };

  /** Runs engine work that reports as this job, and stops with it. */
  compute<Input, Output>(task: Task<Input, Output>, input: NoInfer<Input>): Promise<Output> {
    return this.workspace.engine.run(task, input, { signal: this.signal, onProgress: this.report });
  }

  /** A transaction that is refused once the job is no longer this worker's. */
  readonly write: Transact = (work) =>
    inProject(this)(async (transaction) => {
      await this.#renew(transaction);
      this.signal.throwIfAborted();
      return work(transaction);
    });

  /** The last write: the job is done if and only if it commits. */
  finish(summary?: string): Transact {
    return (work) => {
      const { done = 0, total = null } = this.#progress ?? {};
      this.#progress = { stage: null, done: total ?? done, total, detail: summary ?? null };
      return this.write(async (transaction) => {
        const result = await work(transaction);
        await endJob(transaction, { id: this.id }, { state: 'DONE' });
        return result;
      });
    };
  }

  async noteFailures(transaction: Transaction, failures: PageFailure[]): Promise<void> {
    const data = failures.map(({ url, cause }) => ({
      jobId: this.id,
      url: storable(url),
      cause: storable(cause),
    }));
    if (data.length > 0) await transaction.failure.createMany({ data });
  }

  /** Does the job's work, while its lease is renewed and its progress told. `stopping` is the node's, and stops the job. */
  async whileRenewing(stopping: AbortSignal, work: () => Promise<void>): Promise<void> {
    if (stopping.aborted) return;
    const listener = addAbortListener(stopping, () => this.stop());
    void this.#keepAlive();
    try {
      await work();
    } finally {
      listener[Symbol.dispose]();
      this.stop();
    }
  }

  async #keepAlive(): Promise<void> {
    const { prisma, notifications, leaseTimes, log } = this.workspace;
    const listen = (wake: () => void): (() => void) => {
      this.#tellSoon = wake;
      return notifications.listen(`cancel:${this.id}`, wake);
    };
    for await (const _ of ticks(leaseTimes.checkMs, this.signal, listen)) {
      await this.#renew(prisma)
        .then(() => announce(prisma, this))
        .catch((error: unknown) => log.warn(error, 'A job’s lease was not renewed.'));
      await sleep(TELL_MS);
    }
  }

  async #renew(prisma: Transaction): Promise<void> {
    const attempt = { id: this.id, attempt: this.#attempt };
    const extendMs = this.#helps ? undefined : this.workspace.leaseTimes.jobMs;
    if (!(await renew(prisma, attempt, { progress: this.#progress, extendMs }))) this.stop();
  }
}
