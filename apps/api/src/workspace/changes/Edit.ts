import type { ZodType } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { Actor } from '../node/Workspace.ts';
import type { TaskOptions } from '../threads/EngineThreads.ts';

/** What a change says about a thing: plain JSON, small enough to keep in the log for ever. */
export type State = { [name: string]: Json | undefined };
type Json = string | number | boolean | null | Json[] | State;

/** A client's own id for an edit or a job, by which one that is sent again is known. */
export type OpId = string | null | undefined;

/** A kind of entry in the log. */
export interface ChangeKind<S extends State = State> {
  /** Stored with each change: never rename one. */
  name: string;
  state: ZodType<S>;
  /** The annotation session whose history and undo it belongs to, such as the id of a rule. */
  session?(state: S): string;
  /** The type that clients see, and what the actor did, in words that follow their name. */
  describe(after: S): { type: string; description: string };
}

/** A change that sets a thing to a state. Undoing it is the same edit, to the state before. */
export interface Edit<S extends State = State> extends ChangeKind<S> {
  subjects(state: S): string[];
  /** Other subjects whose change makes it pointless, such as the splitting of the column that it names. */
  voidedBy?(state: S): string[];
  /** Whether it clashes with every change in its session, whatever their subjects. */
  wholeSession?: boolean;
  /** Whether it is in a session but leaves the session's document as it is, so that there is nothing to restore. */
  leavesDocument?: boolean;
  /** Does the slow part, with no lock held, and answers with the quick part. */
  prepare(actor: Actor, wanted: S, taskOptions?: TaskOptions): Write<S> | Promise<Write<S>>;
}

export interface Written<S> {
  /** Left out by an edit that cannot be undone. */
  before?: S;
  after: S;
  /** Subjects that the edit builds on. While it stands, no earlier change to them can be undone. */
  reliesOn?: string[];
  /** Subjects that it turned out to change, beside those of its state. */
  alsoChanged?: string[];
}

export type Write<S> = (transaction: Transaction) => Promise<Written<S>>;

/** Thrown by a write when what it was prepared from has changed. The edit is then prepared again. */
export class Stale extends Error {}

declare module '../node/Workspace.ts' {
  interface Feature {
    /** Its kinds of entry in the log. Those that are an `Edit` can be undone. */
    changes?: (ChangeKind | Edit)[];
    /** Called in the transaction of an edit that is about to change a session's document. */
    beforeEdit?(transaction: Transaction, projectId: string, session: string): Promise<void>;
  }
}
