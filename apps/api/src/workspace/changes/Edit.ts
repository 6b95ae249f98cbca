import type { ZodType } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { TaskOptions } from '../threads/EngineThreads.ts';
import type { Actor } from '../Workspace.ts';

/** What a change says about a thing: plain JSON, small enough to keep in the log for ever. */
export type State = { [name: string]: Json | undefined };
type Json = string | number | boolean | null | Json[] | State;

/** A kind of entry in the log. */
export interface ChangeKind<S extends State = State> {
  /** Stored with each change: never rename one. */
  name: string;
  state: ZodType<S>;
  /** The type that clients see, and what the actor did, in words that follow their name. */
  describe(after: S): { type: string; description: string };
}

/** A change that sets a thing to a state. Undoing it is the same edit, to the state before. */
export interface Edit<S extends State = State> extends ChangeKind<S> {
  subjects(state: S): string[];
  /** Does the slow part, with no lock held, and answers with the quick part. */
  prepare(actor: Actor, wanted: S, taskOptions?: TaskOptions): Write<S> | Promise<Write<S>>;
}

/** `reliesOn` names subjects that the edit builds on. While it stands, no earlier change to them can be undone. */
export type Write<S> = (transaction: Transaction) => Promise<{ before: S; after: S; reliesOn?: string[] }>;

/** Thrown by a write when what it was prepared from has changed. The edit is then prepared again. */
export class Stale extends Error {}
