import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { z } from 'zod';
import { notify } from '../../database/Notifications.ts';
import type { Database } from '../../database/openDatabase.ts';
import { wakeUps } from '../wakeUps.ts';

const TOPIC = 'presence';
const RENEW_MS = 10_000;
/** Three renewals missed: the node has gone. */
const LIFE_MS = 3 * RENEW_MS;

const VISIT = z.object({
  id: z.string(),
  projectId: z.string(),
  userId: z.string(),
  place: z.string().nullable(),
});
const NEWS = z.object({ visit: VISIT, present: z.boolean() });

export type Visit = z.infer<typeof VISIT>;

/** Who has each project open, on any node. Nothing is stored: nodes tell each other, and forget unless told again. */
export class Presence {
  readonly #database: Database;
  readonly #visits = new Map<string, { visit: Visit; expiry: NodeJS.Timeout }>();
  readonly #projects = new EventEmitter().setMaxListeners(0);

  constructor(database: Database) {
    this.#database = database;
    database.notifications.listen(TOPIC, (message) => {
      if (message) this.#hear(NEWS.parse(JSON.parse(message)));
    });
  }

  /** Is present until the signal is given, and meanwhile yields everyone who is, whenever that changes. */
  async *attend(visitor: Omit<Visit, 'id'>, signal: AbortSignal): AsyncGenerator<Visit[]> {
    const visit = { ...visitor, id: randomUUID() };
    const listen = (wake: () => void): (() => void) => {
      this.#projects.on(visit.projectId, wake);
      return () => this.#projects.off(visit.projectId, wake);
    };
    let told = this.#tell(visit, true);
    const renewal = setInterval(() => (told = this.#tell(visit, true)), RENEW_MS);
    try {
      await told;
      for await (const _ of wakeUps(listen, signal)) {
        if (this.#visits.has(visit.id)) yield this.#visitsTo(visit.projectId);
      }
    } finally {
      clearInterval(renewal);
      await told;
      await this.#tell(visit, false);
    }
  }

  /** One for each person and place, however many windows they have there. */
  #visitsTo(projectId: string): Visit[] {
    const visits = [...this.#visits.values()].map(({ visit }) => visit);
    const here = visits.filter((visit) => visit.projectId === projectId);
    return [...new Map(here.map((visit) => [`${visit.userId} ${visit.place}`, visit])).values()];
  }

  #tell(visit: Visit, present: boolean): Promise<void> {
    // A lost message is made up for by the next renewal, or by expiry.
    return notify(this.#database.prisma, TOPIC, JSON.stringify({ visit, present })).catch(() => {});
  }

  #hear({ visit, present }: z.infer<typeof NEWS>): void {
    const known = this.#visits.get(visit.id);
    clearTimeout(known?.expiry);
    if (present) {
      const expiry = setTimeout(() => this.#hear({ visit, present: false }), LIFE_MS).unref();
      this.#visits.set(visit.id, { visit, expiry });
    } else {
      this.#visits.delete(visit.id);
    }
    if (present !== Boolean(known)) this.#projects.emit(visit.projectId);
  }
}
