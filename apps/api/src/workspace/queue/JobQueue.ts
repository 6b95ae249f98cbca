import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { notify } from '../../database/Notifications.ts';
import type { Database } from '../../database/openDatabase.ts';
import { ticks } from '../wakeUps.ts';
import { PLACES, type Lane } from './lanes.ts';

/** "short" keeps one waiting entry a job, however often it is offered. Leases, not pg-boss, decide on retries. */
const QUEUE = { policy: 'short', retryLimit: 0 } as const;
/** Only a safety net: workers are woken by a notification. */
const POLL_MS = 5000;

/** Hands job ids to workers, through pg-boss. What a job is and how it stands is in its own row. */
export class JobQueue {
  readonly #boss: PgBoss;
  readonly #database: Database;
  readonly #log: Logger;

  private constructor(database: Database, log: Logger) {
    this.#log = log;
    this.#database = database;
    const executeSql: PgBoss.Db['executeSql'] = (text, values) => database.pool.query(text, values);
    this.#boss = new PgBoss({ db: { executeSql }, schedule: false });
  }

  static async open(database: Database, log: Logger): Promise<JobQueue> {
    const queue = new JobQueue(database, log);
    queue.#boss.on('error', queue.#noteFault);
    // Two nodes that create the queues at once deadlock.
    const client = await database.pool.connect();
    try {
      await client.query(`SELECT pg_advisory_lock(hashtext('siteloom queues'))`);
      await queue.#boss.start();
      for (const name of Object.keys(PLACES)) await queue.#boss.createQueue(name, { name, ...QUEUE });
    } finally {
      client.release(true);
    }
    return queue;
  }

  async offer(lane: Lane, id: string): Promise<void> {
    await this.#boss.send(lane, { id }, { singletonKey: id });
    await notify(this.#database.prisma, `lane:${lane}`);
  }

  /** Takes jobs as places come free, until the signal is given, and then waits for those in hand. `run` must not throw. */
  async work(run: (jobId: string) => Promise<void>, signal: AbortSignal): Promise<void> {
    // pg-boss's own `work` ends the process if the database is away when a job returns.
    const workIn = async ([lane, places]: [string, number]): Promise<void> => {
      const inHand = new Set<Promise<void>>();
      let onFreed = (): void => {};
      const listen = (wake: () => void): (() => void) => {
        onFreed = wake;
        return this.#database.notifications.listen(`lane:${lane}`, wake);
      };
      for await (const _ of ticks(POLL_MS, signal, listen)) {
        while (inHand.size < places && !signal.aborted) {
          const id = await this.#take(lane).catch(this.#noteFault);
          if (!id) break;
          const running: Promise<void> = run(id).then(() => {
            inHand.delete(running);
            onFreed();
          });
          inHand.add(running);
        }
      }
      await Promise.all(inHand);
    };
    await Promise.all(Object.entries(PLACES).map(workIn));
  }

  close(): Promise<void> {
    return this.#boss.stop({ graceful: false });
  }

  async #take(lane: string): Promise<string | undefined> {
    const [entry] = await this.#boss.fetch<{ id: string }>(lane);
    if (entry) await this.#boss.deleteJob(lane, entry.id);
    return entry?.data.id;
  }

  readonly #noteFault = (error: unknown): undefined =>
    void this.#log.warn(error, 'The job queue had a fault.');
}
