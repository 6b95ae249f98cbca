import type { Workspace } from '../node/Workspace.ts';
import { hear, tell, type News, type Visit } from './news.ts';

const RENEW_MS = 10_000;
/** Three renewals missed: the node has gone. */
const LIFE_MS = 3 * RENEW_MS;
const SHORTEST_PAUSE_MS = 40;
/** Each participant is sent the whole list, so the pause between updates grows by this for each pair of participants. */
const PAUSE_MS_A_PAIR = 0.02;

interface Entry {
  visit: Visit;
  stay: string;
  heardAt: number;
}

/**
 * Who has a project open, as one node knows it. Nodes announce their visitors regularly, and an entry expires unless
 * renewed.
 */
export class Room {
  /** The same list for every attendee, until it changes. */
  visits: Visit[] = [];
  readonly #entries = new Map<string, Entry>();
  /** Those whose subscription this node holds, by stay. */
  readonly #attendees = new Map<string, { visit: Visit; wake: () => void }>();
  readonly #tell: (news: News) => void;
  readonly #close: () => void;
  #pause: NodeJS.Timeout | undefined;
  #changed = false;

  constructor(workspace: Workspace, projectId: string, onEmpty: () => void) {
    let told = Promise.resolve();
    // In order. A message that is lost is made up for by the next renewal, or by expiry.
    this.#tell = (news) => void (told = told.then(() => tell(workspace, projectId, news)).catch(() => {}));
    const stopHearing = hear(workspace, projectId, (news) => this.#hear(news));
    const renewal = setInterval(() => this.#renew(), RENEW_MS).unref();
    this.#close = () => {
      stopHearing();
      clearInterval(renewal);
      onEmpty();
    };
    this.#tell({ kind: 'roll call' });
  }

  /** Calls back whenever `visits` has changed. Returns a way to leave. */
  enter(stay: string, visit: Visit, wake: () => void): () => void {
    this.#attendees.set(stay, { visit, wake });
    this.#tell({ kind: 'here', stay, visit });
    return () => {
      this.#attendees.delete(stay);
      this.#tell({ kind: 'left', stay, id: visit.id });
      if (this.#attendees.size === 0) this.#close();
    };
  }

  #renew(): void {
    for (const [stay, { visit }] of this.#attendees) {
      const entry = this.#entries.get(visit.id);
      if (!entry || entry.stay === stay) this.#tell({ kind: 'here', stay, visit: entry?.visit ?? visit });
    }
    for (const [id, { heardAt }] of this.#entries) {
      if (Date.now() - heardAt > LIFE_MS && this.#entries.delete(id)) this.#publish();
    }
  }

  #hear(news: News | undefined): void {
    if (!news) return this.#tell({ kind: 'roll call' });
    if (news.kind === 'roll call') return this.#renew();
    const entry = this.#entries.get(news.kind === 'here' ? news.visit.id : news.id);
    if (news.kind === 'here') {
      // A renewal may have been overtaken by a move, so it only keeps the visit alive.
      if (entry?.stay === news.stay) return void (entry.heardAt = Date.now());
      this.#entries.set(news.visit.id, { visit: news.visit, stay: news.stay, heardAt: Date.now() });
    } else if (entry && news.kind === 'moved') {
      entry.visit = { ...entry.visit, ...news.whereabouts };
    } else if (news.kind === 'left' && entry?.stay === news.stay) {
      this.#entries.delete(news.id);
    } else return;
    this.#publish();
  }

  #publish(): void {
    this.#changed = true;
    if (this.#pause) return;
    this.#changed = false;
    this.visits = [...this.#entries.values()].map(({ visit }) => visit);
    for (const { wake } of this.#attendees.values()) wake();
    const pauseMs = SHORTEST_PAUSE_MS + this.visits.length ** 2 * PAUSE_MS_A_PAIR;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.#changed) this.#publish();
    }, pauseMs).unref();
  }
}
