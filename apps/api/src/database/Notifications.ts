import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Transaction } from './openDatabase.ts';

const CHANNEL = 'siteloom';
const RECONNECT_MS = 500;
/** Stands for every topic: while the connection was down, any of them may have had news. */
const RECONNECTED = Symbol('reconnected');

/** Tells every node about a topic, once the transaction has committed. A topic's name has no space. */
export async function notify(transaction: Transaction, topic: string, message = ''): Promise<void> {
  await transaction.$executeRaw`SELECT pg_notify(${CHANNEL}, ${`${topic} ${message}`})`;
}

/** Hears what `notify` says, on one connection that mends itself. */
export class Notifications {
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #config: pg.ClientConfig;
  #client: pg.Client | undefined;
  #closed = false;

  private constructor(config: pg.ClientConfig) {
    this.#config = config;
  }

  static async open(config: pg.ClientConfig): Promise<Notifications> {
    const notifications = new Notifications(config);
    await notifications.#connect();
    return notifications;
  }

  /** Calls the listener with each message, and with none when some may have been missed. Returns a way to stop. */
  listen(topic: string, listener: (message?: string) => void): () => void {
    this.#events.on(topic, listener).on(RECONNECTED, listener);
    return () => void this.#events.off(topic, listener).off(RECONNECTED, listener);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client?.end();
  }

  async #connect(): Promise<void> {
    const client = new pg.Client({ ...this.#config, keepAlive: true });
    this.#client = client;
    client.on('error', () => void client.end());
    client.on('notification', ({ payload = '' }) => {
      const space = payload.indexOf(' ');
      this.#events.emit(payload.slice(0, space), payload.slice(space + 1));
    });
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    client.once('end', () => void this.#reconnect());
  }

  async #reconnect(): Promise<void> {
    while (!this.#closed) {
      try {
        await this.#connect();
        this.#events.emit(RECONNECTED);
        return;
      } catch {
        await sleep(RECONNECT_MS);
      }
    }
  }
}
