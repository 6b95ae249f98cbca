import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { notify } from '../../database/Notifications.ts';
import type { Database, Transaction } from '../../database/openDatabase.ts';
import { ticks } from '../wakeUps.ts';

/** Holds only the id of the row that it is about. `output` has the cause of its last failure. */
export type QueueEntry = PgBoss.JobWithMetadata<{ id: string }>;

/** pg-boss, with its writes made in the caller's transaction, and its workers woken by a notification. */
export class Queue {
  readonly #boss: PgBoss;
  readonly #database: Database;
  readonly #log: Logger;

  private constructor(database: Database, log: Logger) {
    this.#log = log;
    this.#database = database;
    const executeSql: PgBoss.Db['executeSql'] = (text, values) => database.pool.query(text, values);
    this.#boss = new PgBoss({ db: { executeSql }, schedule: false });
  }

  static async open(database: Database, names: string[], log: Logger): Promise<Queue> {
    const queue = new Queue(database, log);
    queue.#boss.on('error', queue.#noteFault);
    // Two nodes that create the queues at once deadlock.
    const client = await database.pool.connect();
    try {
      await client.query(`SELECT pg_advisory_lock(hashtext('siteloom queues'))`);
      await queue.#boss.start();
      for (const name of names) await queue.#boss.createQueue(name);
    } finally {
      client.release(true);
    }
    return queue;
  }

  /** Queues an entry for a row, in place of any that the row had. */
  async put(transaction: Transaction, name: string, id: string, options: PgBoss.SendOptions): Promise<void> {
    await this.#boss.deleteJob(name, id, within(transaction));
    await this.#boss.send(name, { id }, { ...options, id, singletonKey: id, ...within(transaction) });
    await notify(transaction, `queue:${name}`);
  }

  /** pg-boss then retries the entry after its back-off, or moves it to its dead letter queue. */
  fail(transaction: Transaction, name: string, id: string, cause: string): Promise<void> {
    return this.#boss.fail(name, id, { cause }, within(transaction));
  }

  /** Fails the entries that have been held past their expiry. By itself, pg-boss looks for them every two minutes. */
  failExpired(): Promise<void> {
    return this.#boss.expire();
  }

  complete({ name, id }: QueueEntry, transaction?: Transaction): Promise<void> {
    return this.#boss.complete(name, id, {}, transaction && within(transaction));
  }

  /** Whether a row has an entry that is still to be run, or is being run. */
  async isWaiting(name: string, id: string): Promise<boolean> {
    const entry = await this.#boss.getJobById(name, id, { includeArchive: false });
    return ['created', 'retry', 'active'].includes(entry?.state ?? '');
  }

  /**
   * Runs up to `places` entries at a time until the signal is given, and then waits for those under way.
   * pg-boss's own `work` is not used, since it ends the process if the database is away when a handler returns.
   */
  async work(
    { name, places, pollMs }: { name: string; places: number; pollMs: number },
    run: (entry: QueueEntry) => Promise<void>,
    signal: AbortSignal,
  ): Promise<void> {
    const underWay = new Set<Promise<void>>();
    let onFreed = (): void => {};
    const listen = (wake: () => void): (() => void) => {
      onFreed = wake;
      return this.#database.notifications.listen(`queue:${name}`, wake);
    };
    for await (const _ of ticks(pollMs, signal, listen)) {
      while (underWay.size < places && !signal.aborted) {
        const [entry] = await this.#boss.fetch<QueueEntry['data']>(name, { includeMetadata: true });
        if (!entry) break;
        const running: Promise<void> = run(entry)
          .catch(this.#noteFault)
          .then(() => {
            underWay.delete(running);
            onFreed();
          });
        underWay.add(running);
      }
    }
    await Promise.all(underWay);
  }

  close(): Promise<void> {
    return this.#boss.stop({ graceful: false });
  }

  readonly #noteFault = (error: unknown): void => this.#log.warn(error, 'Queued work was interrupted.');
}

function within(transaction: Transaction): PgBoss.ConnectionOptions {
  return {
    db: {
      executeSql: async (text, values) => ({ rows: await transaction.$queryRawUnsafe(text, ...values) }),
    },
  };
}
