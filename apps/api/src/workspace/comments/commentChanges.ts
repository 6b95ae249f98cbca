import { z } from 'zod';
import type { ChangeKind } from '../changes/Edit.ts';

/** The log never holds a comment's text, so one that is deleted is gone. */
export const ABOUT_THREAD = z.object({ threadId: z.string(), subject: z.string() });
const ABOUT_COMMENT = ABOUT_THREAD.extend({ commentId: z.string() });
const RESOLUTION = ABOUT_THREAD.extend({ resolved: z.boolean() });

export const commentAdded: ChangeKind<z.infer<typeof ABOUT_COMMENT>> = {
  name: 'commentAdded',
  state: ABOUT_COMMENT,
  describe: ({ subject }) => ({ type: 'CommentAdded', description: `commented on “${subject}”` }),
};

export const commentDeleted: ChangeKind<z.infer<typeof ABOUT_COMMENT>> = {
  name: 'commentDeleted',
  state: ABOUT_COMMENT,
  describe: ({ subject }) => ({ type: 'CommentDeleted', description: `deleted a comment on “${subject}”` }),
};

export const threadResolution: ChangeKind<z.infer<typeof RESOLUTION>> = {
  name: 'threadResolution',
  state: RESOLUTION,
  describe: ({ subject, resolved }) => ({
    type: 'ThreadResolved',
    description: `${resolved ? 'resolved' : 'reopened'} the comments on “${subject}”`,
  }),
};
