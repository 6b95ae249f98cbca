import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { Prisma } from './generated/client.ts';
import type { Transaction } from './openDatabase.ts';
import { prepareSession } from './prepareSession.ts';

const CHANNEL = 'siteloom';
const RECONNECT_MS = 500;

type Listener = (message?: string) => void;

/** Tells every node about a topic, once the transaction has committed. A topic's name has no space. */
export async function notify(transaction: Transaction, topic: string, message = ''): Promise<void> {
  await transaction.$executeRaw`SELECT ${notification(topic, message)}`;
}

/** The same, as a call inside another statement. */
export function notification(topic: string, message: string | Prisma.Sql = ''): Prisma.Sql {
  return Prisma.sql`pg_notify(${CHANNEL}, ${`${topic} `}::text || ${message}::text)`;
}

/** Receives what `notify` sends, on one connection that reconnects when it breaks. */
export class Notifications {
  /** Not an EventEmitter, which takes linear time to remove a listener. */
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #config: pg.ClientConfig;
  readonly #name: string | undefined;
  #client: pg.Client | undefined;
  #closed = false;
  #hears = false;

  private constructor(config: pg.ClientConfig, name?: string) {
    this.#config = config;
    this.#name = name;
  }

  /** PostgreSQL lists the connection under `name`. */
  static async open(config: pg.ClientConfig, name?: string): Promise<Notifications> {
    const notifications = new Notifications(config, name);
    await notifications.#connect();
    return notifications;
  }

  /** Calls the listener with each message, and with none when some may have been missed. Returns a way to stop. */
  listen(topic: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  /** False while it is reconnecting. */
  get hears(): boolean {
    return this.#hears;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client?.end();
  }

  #tell(topic: string, message?: string): void {
    for (const listener of [...(this.#listeners.get(topic) ?? [])]) listener(message);
  }

  async #connect(): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    client.on('error', () => void client.end());
    client.on('notification', ({ payload = '' }) => {
      const space = payload.indexOf(' ');
      this.#tell(payload.slice(0, space), payload.slice(space + 1));
    });
    await client.connect();
    await prepareSession(client);
    // Set here and not in the configuration, where a name in DATABASE_URL would override it.
    if (this.#name) await client.query(`SELECT set_config('application_name', $1, false)`, [this.#name]);
    await client.query(`LISTEN ${CHANNEL}`);
    this.#hears = true;
    client.once('end', () => void this.#reconnect());
  }

  async #reconnect(): Promise<void> {
    this.#hears = false;
    while (!this.#closed) {
      try {
        await this.#connect();
        for (const topic of this.#listeners.keys()) this.#tell(topic);
        return;
      } catch {
        await sleep(RECONNECT_MS);
      }
    }
  }
}
