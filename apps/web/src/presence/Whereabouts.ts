import * as z from 'zod/mini';
import { SCREENS, TREE_VIEWS } from '../projects/addresses.ts';

/** More would not fit in the 4 KB that the server passes on. */
export const MAX_MARKED = 25;

const ID = z.string().check(z.regex(/^[\w-]{1,64}$/));

const WHEREABOUTS = z.partial(
  z.object({
    screen: z.enum(SCREENS),
    ruleId: ID,
    pageId: ID,
    view: z.enum(TREE_VIEWS),
    /** The window is behind another tab. */
    hidden: z.boolean(),
    /** What is selected in the shown page. */
    block: z.object({ versionId: ID, start: z.int(), end: z.int() }),
    /** The column that is being named. */
    slotId: z.string(),
    /** The cell that is being corrected, by `keyOf`. */
    cell: z.string(),
    topicIds: z.array(ID).check(z.maxLength(MAX_MARKED)),
    doing: z.enum(['moving', 'renaming']),
    followedId: ID,
    /** How far down the shown page is scrolled, from 0 to 1. It is told only while someone follows. */
    scrolled: z.number().check(z.gte(0), z.lte(1)),
  }),
);

/** Where one window is, and what is selected in it. It holds no address: a follower makes its own from the parts. */
export type Whereabouts = z.infer<typeof WHEREABOUTS>;

/** Any member's program can send anything. What does not fit is as good as nothing. */
export function parseWhereabouts(selection: unknown): Whereabouts {
  return WHEREABOUTS.safeParse(selection).data ?? {};
}
