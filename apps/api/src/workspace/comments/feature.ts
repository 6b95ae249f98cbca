import { heldIn } from '../access/projectOf.ts';
import type { Feature } from '../node/Workspace.ts';
import { commentAdded, commentDeleted, threadResolution } from './commentChanges.ts';
import { CommentResolver } from './CommentResolver.ts';
import { ThreadResolver } from './ThreadResolver.ts';

export const comments: Feature = {
  resolvers: [CommentResolver, ThreadResolver],
  things: { thread: { table: '"Thread"' }, comment: heldIn('Thread', 'Comment', 'threadId') },
  changes: [commentAdded, commentDeleted, threadResolution],
};
