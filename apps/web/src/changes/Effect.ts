import * as z from 'zod/mini';
import type { TopicFragment } from '../generated/operations.ts';

export const EFFECT = z.object({
  /** Of a rule, a slot, a topic, a cell, a thread or a comment. */
  id: z.string(),
  name: z.optional(z.nullable(z.string())),
  status: z.optional(z.literal('ACTIVE')),
  selected: z.optional(z.boolean()),
  folded: z.optional(z.boolean()),
  type: z.optional(z.enum(['TEXT', 'NUMBER', 'MONEY', 'DATE', 'URL', 'BOOLEAN', 'MARKDOWN'])),
  values: z.optional(z.array(z.string())),
  parentId: z.optional(z.string()),
  pinned: z.optional(z.boolean()),
  resolved: z.optional(z.boolean()),
  deleted: z.optional(z.boolean()),
  /** The text of a comment that is added to it. */
  comment: z.optional(z.string()),
  /** Only the server can work out what becomes of it. */
  busy: z.optional(z.boolean()),
});

/**
 * What an edit makes of one thing. Screens lay effects over what they have read, so one's own edit shows at once, and
 * another's needs no request. An effect is a state and not a difference: it does no harm on data that has it already.
 */
export interface Effect extends z.infer<typeof EFFECT> {
  /** A moved topic, for an outline that has not read it. */
  topic?: TopicFragment;
}

/** For each thing, what all its effects come to. */
export function effectsById(effects: Effect[]): ReadonlyMap<string, Effect> {
  const byId = new Map<string, Effect>();
  for (const effect of effects) byId.set(effect.id, { ...byId.get(effect.id), ...effect });
  return byId;
}
