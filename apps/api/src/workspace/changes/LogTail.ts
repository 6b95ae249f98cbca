import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChangeRow } from '../../database/rows.ts';
import type { Workspace } from '../node/Workspace.ts';
import { writeQueueOf } from '../node/WriteQueue.ts';
import { wakeUps } from '../wakeUps.ts';
import { READ_AT_ONCE, changesTopic, readLog } from './changeLog.ts';

/** A follower that is further behind than this reads the log for itself. */
const KEPT_CHANGES = 2 * READ_AT_ONCE;
const RETRY_MS = 500;
/** How many followers are woken at a time. Edits can run between two groups, and a later group gets them in one write. */
const WOKEN_AT_ONCE = 32;
/** How long a change may wait for those that are right behind it. Sending several costs little more than sending one. */
const LONGEST_WAIT_MS = 12;

/**
 * The end of a project's log, kept once for all its followers on this node. Edits made here are handed to it by
 * `announce`. What jobs and other nodes append is read from the log, and a notification only says when to read.
 */
export class LogTail {
  readonly #workspace: Workspace;
  readonly #projectId: string;
  readonly #followers = new Set<() => void>();
  readonly #unused = new AbortController();
  #changes: ChangeRow[] = [];
  #seq: number;
  #waking = false;

  constructor(workspace: Workspace, projectId: string, seq: number, onUnused: () => void) {
    this.#workspace = workspace;
    this.#projectId = projectId;
    this.#seq = seq;
    this.#unused.signal.addEventListener('abort', onUnused);
    void this.#read();
  }

  follow(wake: () => void): () => void {
    this.#followers.add(wake);
    return () => {
      this.#followers.delete(wake);
      if (this.#followers.size === 0) this.#unused.abort();
    };
  }

  isAhead(seq: number): boolean {
    return this.#seq > seq;
  }

  /** Undefined if that change is no longer kept. */
  after(seq: number): ChangeRow | undefined {
    return this.#changes[this.#changes.length - (this.#seq - seq)];
  }

  /** Appends those of the changes that follow on from the last one kept, with no gap. */
  extend(changes: ChangeRow[]): void {
    const next = changes.filter(({ seq }) => seq > this.#seq);
    if (next.at(0)?.seq !== this.#seq + 1) return;
    this.#changes = [...this.#changes, ...next].slice(-KEPT_CHANGES);
    this.#seq += next.length;
    if (!this.#waking) void this.#wakeFollowers();
  }

  /** Waits for this node's edits under way to commit, so that their changes are sent together. */
  async #letEditsEnd(): Promise<void> {
    await writeQueueOf(this.#workspace, this.#projectId).untilIdle(LONGEST_WAIT_MS);
    await nextTurn();
  }

  async #wakeFollowers(): Promise<void> {
    this.#waking = true;
    for (let told = 0; told < this.#seq;) {
      await this.#letEditsEnd();
      told = this.#seq;
      let woken = 0;
      for (const wake of this.#followers) {
        wake();
        if (++woken % WOKEN_AT_ONCE === 0) await nextTurn();
      }
    }
    this.#waking = false;
  }

  async #read(): Promise<void> {
    /** The latest change that is known to exist. Infinite when some may have been missed. */
    let heardOf = Infinity;
    let hear: (seq?: string) => void = () => {};
    const listen = (wake: () => void): (() => void) => {
      hear = (seq) => {
        heardOf = Math.max(heardOf, Number(seq ?? Infinity));
        if (heardOf > this.#seq) wake();
      };
      return this.#workspace.notifications.listen(changesTopic(this.#projectId), hear);
    };
    for await (const _ of wakeUps(listen, this.#unused.signal)) {
      const wanted = heardOf;
      heardOf = 0;
      // A notification often arrives before the commit that sent it has returned.
      await this.#letEditsEnd();
      if (wanted <= this.#seq) continue;
      try {
        const read = await readLog(this.#workspace, this.#projectId, this.#seq);
        this.extend(read);
        if (read.length === READ_AT_ONCE) hear();
      } catch {
        // The database is away. Followers wait for it, and miss nothing.
        setTimeout(hear, RETRY_MS).unref();
      }
    }
  }
}
