import type { Effect } from '../changes/Effect.ts';
import { useEdit, type EditOptions } from '../changes/useEdit.ts';
import {
  CommentOnFindingDocument,
  CommentOnRecordDocument,
  CommentOnSlotDocument,
  CommentOnTopicDocument,
  DeleteCommentDocument,
  ReplyDocument,
  ResolveThreadDocument,
  type ThreadFragment,
} from '../generated/operations.ts';
import { keyOfCommented, type Commented } from './Commented.ts';

/** The first two give nothing if the server refused. */
interface Commenting {
  comment: (on: Commented, text: string) => Promise<unknown>;
  reply: (thread: ThreadFragment, text: string) => Promise<unknown>;
  resolve: (thread: ThreadFragment, resolved: boolean) => void;
  remove: (commentId: string) => void;
}

export function useCommenting(): Commenting {
  const edit = useEdit();
  const showing = (what: string, effect: Effect): EditOptions => ({
    what,
    text: effect.comment,
    effects: [effect],
    undoable: false,
  });
  return {
    comment(on, text) {
      const options = showing(`Commenting on ${on.label ?? 'a row'}`, {
        id: keyOfCommented(on),
        comment: text,
      });
      if ('slotId' in on) return edit(CommentOnSlotDocument, { slotId: on.slotId, text }, options);
      if ('pageId' in on) return edit(CommentOnTopicDocument, { pageId: on.pageId, text }, options);
      if ('findingId' in on)
        return edit(CommentOnFindingDocument, { findingId: on.findingId, text }, options);
      const { ruleId, versionId, start, quote } = on;
      return edit(CommentOnRecordDocument, { ruleId, versionId, start, quote, text }, options);
    },
    reply: ({ id: threadId, subject }, text) =>
      edit(
        ReplyDocument,
        { threadId, text },
        showing(`Replying about “${subject}”`, { id: threadId, comment: text }),
      ),
    resolve: ({ id: threadId, subject }, resolved) =>
      edit(
        ResolveThreadDocument,
        { threadId, resolved },
        showing(`${resolved ? 'Resolving' : 'Reopening'} the thread about “${subject}”`, {
          id: threadId,
          resolved,
        }),
      ),
    remove: (commentId) =>
      edit(
        DeleteCommentDocument,
        { commentId },
        showing('Deleting a comment', { id: commentId, deleted: true }),
      ),
  };
}
