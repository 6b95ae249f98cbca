import * as z from 'zod/mini';
import { EFFECT } from './Effect.ts';

const EDIT = z.object({
  opId: z.string(),
  /** Edits are sent in this order. */
  turn: z.number(),
  mutation: z.string(),
  variables: z.record(z.string(), z.unknown()),
  effects: z.array(EFFECT),
  /** The effects of undoing it, if they are known. */
  reverse: z.optional(z.array(EFFECT)),
  /** What the person did, such as "Naming a column “price”", to say which edit was refused. */
  what: z.optional(z.string()),
  /** What they wrote, if `what` does not hold it. */
  text: z.optional(z.string()),
  /** Whether whoever makes it tells of a refusal, as a form does under its fields. */
  isWatched: z.optional(z.boolean()),
  /** Why the server refused it. It is then kept only to be shown, until that is dismissed. */
  refusal: z.optional(z.object({ cause: z.string(), isConflict: z.boolean(), isPassing: z.boolean() })),
  /** Where Ctrl+Z would take it back. */
  undoableIn: z.optional(z.string()),
  /** For an undo of an edit that has no `seq` yet: that edit's `opId`. */
  takesBack: z.optional(z.string()),
});

/** An edit that the server has not answered, or has refused. */
export type UnsentEdit = z.infer<typeof EDIT>;

export interface EditStorage {
  /** Oldest first. */
  load: () => UnsentEdit[];
  save: (edit: UnsentEdit) => void;
  remove: (opId: string) => void;
}

/**
 * Keeps one person's edits of one project over a reload or a closed window. Each has its own key, so that two windows
 * never overwrite each other's. Both may send the same one, which its `opId` makes harmless.
 */
export function editStorage(userId: string, projectId: string): EditStorage {
  const prefix = `siteloom edit ${userId} ${projectId} `;
  return {
    load: () =>
      (attempt(() => Object.keys(localStorage)) ?? [])
        .filter((key) => key.startsWith(prefix))
        .flatMap((key) => attempt(() => EDIT.parse(JSON.parse(localStorage.getItem(key) ?? ''))) ?? [])
        .sort((a, b) => a.turn - b.turn),
    save: (edit) => attempt(() => localStorage.setItem(prefix + edit.opId, JSON.stringify(edit))),
    remove: (opId) => attempt(() => localStorage.removeItem(prefix + opId)),
  };
}

/** Storage can be full or switched off. Edits then last as long as their window. */
function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
