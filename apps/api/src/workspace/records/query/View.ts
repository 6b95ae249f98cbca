import { z } from 'zod';
import { InputError } from '../../../engine/InputError.ts';

const MAX_CONDITIONS = 50;
const MAX_CHOICES = 1000;
const LONGEST_TEXT = 2000;

const TEXT = z
  .string()
  .max(LONGEST_TEXT)
  .refine((text) => text.isWellFormed() && !text.includes('\0'), 'It holds a NUL or half a surrogate pair');
const SCALAR = z.union([TEXT, z.number(), z.boolean()], 'Give a text, a number, true or false');

/** A client's null says the same as leaving the member out. */
function optional<Value>(type: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return type
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

const CONDITION = z.strictObject({
  slot: z.string(),
  eq: optional(SCALAR),
  ne: optional(SCALAR),
  in: optional(z.array(SCALAR).max(MAX_CHOICES)),
  lt: optional(SCALAR),
  lte: optional(SCALAR),
  gt: optional(SCALAR),
  gte: optional(SCALAR),
  contains: optional(TEXT),
  startsWith: optional(TEXT),
  currency: optional(TEXT),
  empty: optional(z.boolean()),
  flagged: optional(z.boolean()),
});

const VIEW = z.object({
  where: optional(z.array(CONDITION).max(MAX_CONDITIONS)),
  search: optional(TEXT),
  topicPageId: optional(z.guid('It is not the id of a page')),
  addedSince: optional(z.guid('It is not the id of a run')),
  changedSince: optional(z.guid('It is not the id of a run')),
  orderBy: optional(z.strictObject({ slot: z.string(), descending: optional(z.boolean()) })),
});

export type Condition = z.infer<typeof CONDITION>;

/** Which of a rule's records are wanted, and in what order: the same for a query, a subscription and a download. */
export type View = z.infer<typeof VIEW>;

export function parseView(asked: unknown): View {
  const { data, error } = VIEW.safeParse(asked);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`"${path.join('.') || 'view'}" is wrong. ${message}.`);
}
