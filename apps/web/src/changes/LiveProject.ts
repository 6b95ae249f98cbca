import { codeOf, messageOf } from '../api/errors.ts';
import { inTurn } from '../api/inTurn.ts';
import { randomId } from '../api/opIds.ts';
import type { EditStorage, UnsentEdit } from './editStorage.ts';
import type { Effect } from './Effect.ts';
import { effectsOf } from './effectsOf.ts';
import { advance, KEPT_CHANGES, revisionsAt, type Change, type Revisions } from './revisions.ts';
import { Steps } from './Steps.ts';

/** However fast the team edits, the screen is drawn again only this often. */
const BATCH_MS = 100;
/** A refusal that takes longer, as after a lost connection, finds the person at something else. */
const PROMPT_MS = 3000;

export type Draft = Omit<UnsentEdit, 'opId' | 'turn'>;

/** What a mutation gives: the change that an edit made, or the job that was started. */
export interface Answer {
  change?: { seq: number; description: string };
  job?: { id: string };
}

/** The project as this window knows it, beyond what its screens have read. */
export interface Known {
  revisions: Revisions;
  /** Of the latest changes in the log, oldest first. */
  logged: { seq: number; opId: string | null; undoes: number | null; effects: Effect[] }[];
  /** One's own edits that have yet to come back in the log, oldest first. */
  own: UnsentEdit[];
  /** Those that have not been answered either. */
  waiting: UnsentEdit[];
  /** Those that were refused, until the person dismisses them. */
  refused: UnsentEdit[];
}

/** Puts together the log, which the server orders, and one's own edits, which are sent in turn and at most once. */
export class LiveProject {
  readonly steps = new Steps();
  readonly #userId: string;
  readonly #storage: EditStorage;
  readonly #send: (edit: UnsentEdit) => Promise<Answer>;
  readonly #listeners = new Set<() => void>();
  #latest: Known;
  #shown: Known;
  #batch: ReturnType<typeof setTimeout> | undefined;

  constructor(
    userId: string,
    seq: number,
    storage: EditStorage,
    send: (edit: UnsentEdit) => Promise<Answer>,
  ) {
    this.#userId = userId;
    this.#storage = storage;
    this.#send = send;
    this.#shown = this.#latest = {
      revisions: revisionsAt(seq),
      logged: [],
      own: [],
      waiting: [],
      refused: [],
    };
  }

  /** What is on the screen. */
  readonly known = (): Known => this.#shown;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Where to go on from after a lost connection. */
  get lastSeq(): number {
    return this.#latest.revisions.log;
  }

  /** The `opId` of the edit that Ctrl+Z takes back in a place, if the server has yet to answer it. */
  lastUnansweredIn(place: string): string | undefined {
    const { waiting } = this.#latest;
    const isTakenBack = (opId: string): boolean => waiting.some(({ takesBack }) => takesBack === opId);
    return waiting.findLast(({ opId, undoableIn }) => undoableIn === place && !isTakenBack(opId))?.opId;
  }

  /** Takes in the next change of the log. */
  takeIn(change: Change): void {
    const { seq, opId, undoes } = change;
    const { revisions, logged, own } = this.#latest;
    const mine = own.find((edit) => edit.opId === opId);
    if (!mine && change.actor?.id === this.#userId) this.steps.forget();
    const effects = [...(mine?.effects ?? []), ...effectsOf(change)];
    this.#latest = {
      ...this.#latest,
      revisions: advance(revisions, change, this.#userId),
      logged: [...logged.slice(1 - KEPT_CHANGES), { seq, opId, undoes, effects }],
      own: mine ? own.filter((edit) => edit !== mine) : own,
    };
    if (mine || !this.#batch) this.#showBatch();
  }

  /** Shows an edit at once, and sends it in its turn. If it is refused it is taken back and listed, and this throws. */
  submit(draft: Draft): Promise<Answer> {
    const turn = Math.max(Date.now(), (this.#latest.waiting.at(-1)?.turn ?? 0) + 1);
    const edit = { ...draft, opId: randomId(), turn };
    this.#storage.save(edit);
    return this.#deliver(edit);
  }

  /** Sends the edits that a window left behind when it was reloaded or closed, and lists those that were refused. */
  resume(): void {
    const stored = this.#storage.load();
    this.#show({ refused: stored.filter(({ refusal }) => refusal) });
    for (const edit of stored) {
      if (edit.refusal || this.#latest.waiting.some(({ opId }) => opId === edit.opId)) continue;
      // A refusal is listed.
      this.#deliver(edit, { isResumed: true }).catch(() => {});
    }
  }

  dismiss({ opId }: UnsentEdit): void {
    this.#storage.remove(opId);
    this.#show({ refused: this.#latest.refused.filter((edit) => edit.opId !== opId) });
  }

  /** Makes an edit that lost to a teammate's again, knowing what they did. */
  insist(lost: UnsentEdit): void {
    this.dismiss(lost);
    const variables = { ...lost.variables, baseSeq: this.#shown.revisions.log };
    this.submit({ ...lost, variables, reverse: undefined, refusal: undefined, isWatched: false }).catch(
      () => {},
    );
  }

  async #deliver(edit: UnsentEdit, { isResumed = false } = {}): Promise<Answer> {
    this.#show({ own: [...this.#latest.own, edit], waiting: [...this.#latest.waiting, edit] });
    return inTurn(async () => {
      const current = this.#latest.waiting.find(({ opId }) => opId === edit.opId);
      if (!current) return {};
      try {
        const answer = await this.#send(current);
        this.#accept(edit, answer.change?.seq);
        return answer;
      } catch (error) {
        // Once the person has signed in again, the stored edit is sent again.
        if (codeOf(error) === 'UNAUTHENTICATED') throw error;
        this.#drop(edit);
        const isLate = isResumed || Date.now() - edit.turn > PROMPT_MS;
        if (isLate || !edit.isWatched) this.#list(edit, error, isLate);
        throw error;
      }
    });
  }

  #accept({ opId, undoableIn: place, effects, reverse = [] }: UnsentEdit, seq: number | undefined): void {
    if (seq !== undefined && place)
      this.steps.add({ seq, place, effects: reverse.length > 0 ? effects : [], reverse });
    const { own, waiting } = this.#latest;
    const aimed = waiting.map((edit) => {
      if (edit.takesBack !== opId) return edit;
      const undo = { ...edit, variables: { ...edit.variables, seq } };
      this.#storage.save(undo);
      return undo;
    });
    this.#storage.remove(opId);
    const stillToCome = seq !== undefined && seq > this.lastSeq;
    this.#show({
      own: stillToCome ? own : own.filter((edit) => edit.opId !== opId),
      waiting: aimed.filter((edit) => edit.opId !== opId),
    });
  }

  /** Its undo goes with it, which would otherwise take back some earlier edit. */
  #drop({ opId }: UnsentEdit): void {
    const { own, waiting } = this.#latest;
    const stays = (edit: UnsentEdit): boolean => edit.opId !== opId && edit.takesBack !== opId;
    for (const edit of waiting) if (!stays(edit)) this.#storage.remove(edit.opId);
    this.#show({ own: own.filter(stays), waiting: waiting.filter(stays) });
  }

  #list(edit: UnsentEdit, error: unknown, isLate: boolean): void {
    const isConflict = codeOf(error) === 'CONFLICT';
    const isPassing = !isLate && !isConflict && !edit.text;
    const refused = { ...edit, refusal: { cause: messageOf(error), isConflict, isPassing } };
    if (!isPassing) this.#storage.save(refused);
    this.#show({ refused: [...this.#latest.refused, refused] });
  }

  #showBatch(): void {
    clearTimeout(this.#batch);
    this.#batch = undefined;
    if (this.#shown === this.#latest) return;
    this.#batch = setTimeout(() => this.#showBatch(), BATCH_MS);
    this.#show({});
  }

  #show(update: Partial<Known>): void {
    this.#shown = this.#latest = { ...this.#latest, ...update };
    for (const listener of this.#listeners) listener();
  }
}

/** What to lay over data that was read at a revision: the effects of later changes, then of one's own edits. */
export function effectsSince({ logged, own }: Known, revision: number): Effect[] {
  const takenBack = new Set<string | null | undefined>(own.flatMap(({ takesBack }) => takesBack ?? []));
  return [...logged.filter(({ seq }) => seq > revision), ...own]
    .filter(({ opId }) => !takenBack.has(opId))
    .flatMap(({ effects }) => effects);
}

/** Whether a change has been undone, and not redone since. */
export function isUndone(known: Known, seq: number): boolean {
  const undo = known.logged.findLast(({ undoes }) => undoes === seq);
  return undo !== undefined && !isUndone(known, undo.seq);
}
