import type { PGlite } from '@electric-sql/pglite';
import type { Socket } from 'node:net';
import {
  FROM_CLIENT,
  FROM_SERVER,
  bodyOf,
  encodeMessage,
  readMessages,
  splitMessages,
  typeOf,
} from './wireProtocol.ts';

/** After these a client waits for an answer. */
const ENDS_A_REQUEST = [FROM_CLIENT.query, FROM_CLIENT.sync, FROM_CLIENT.flush];
const NO_TRANSACTION = 'I';
const ABANDON = [encodeMessage(FROM_CLIENT.sync), encodeMessage(FROM_CLIENT.query, 'ROLLBACK\0')];

/** PGlite is one session. This lends it to many connections, a transaction at a time, in the order they ask. */
export class SharedSession {
  readonly #database: PGlite;
  readonly #listeners = new Set<Socket>();
  #lastTurn = Promise.resolve();

  constructor(database: PGlite) {
    this.#database = database;
  }

  /** Answers a connection until it closes. A transaction that it leaves open is rolled back. */
  async serve(socket: Socket): Promise<void> {
    let endTurn: (() => void) | undefined;
    let request: Buffer[] = [];
    let started = false;
    try {
      for await (const message of readMessages(untilClosed(socket))) {
        if (started && typeOf(message) === FROM_CLIENT.terminate) break;
        request.push(message);
        if (started && !ENDS_A_REQUEST.includes(typeOf(message))) continue;
        started = true;

        endTurn ??= await this.#takeTurn();
        const idle = this.#deliver(await this.#execute(request), socket);
        request = [];
        if (idle) {
          endTurn();
          endTurn = undefined;
        }
      }
    } finally {
      this.#listeners.delete(socket);
      socket.destroy();
      if (endTurn) await this.#execute(ABANDON).finally(endTurn);
    }
  }

  /** Runs between two transactions. */
  async betweenTransactions(work: () => Promise<unknown>): Promise<void> {
    const endTurn = await this.#takeTurn();
    await work().finally(endTurn);
  }

  #takeTurn(): Promise<() => void> {
    const previous = this.#lastTurn;
    return new Promise((begin) => {
      this.#lastTurn = new Promise((end) => void previous.then(() => begin(end)));
    });
  }

  async #execute(request: Buffer[]): Promise<Buffer> {
    const answer: Buffer[] = [];
    for (const message of request) {
      await this.#database.execProtocolRawStream(message, {
        onRawData: (bytes) => answer.push(Buffer.from(bytes)),
      });
    }
    return Buffer.concat(answer);
  }

  /** Sends notifications to those who listen, and the rest to who asked. Says whether the session is now free. */
  #deliver(answer: Buffer, asker: Socket): boolean {
    const reply: Buffer[] = [];
    let idle = false;
    for (const message of splitMessages(answer)) {
      const type = typeOf(message);
      if (type === FROM_SERVER.notification) {
        for (const listener of this.#listeners) listener.write(message);
        continue;
      }
      if (type === FROM_SERVER.commandComplete && bodyOf(message) === 'LISTEN\0') this.#listeners.add(asker);
      if (type === FROM_SERVER.readyForQuery) idle = bodyOf(message) === NO_TRANSACTION;
      reply.push(message);
    }
    asker.write(Buffer.concat(reply));
    return idle;
  }
}

/** A connection that breaks is treated as closed. The database is not affected. */
async function* untilClosed(socket: Socket): AsyncGenerator<Buffer> {
  socket.on('error', () => {});
  try {
    yield* socket;
  } catch {
    return;
  }
}
