import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow, ThreadRow } from '../../database/rows.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { refuseApiToken } from '../access/authorize.ts';
import { isOwner } from '../access/membership.ts';
import { notFound } from '../access/projectOf.ts';
import type { Caller } from '../access/tokens.ts';
import { applyOnce } from '../changes/applyEdit.ts';
import type { OpId } from '../changes/Edit.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import type { Anchor } from './anchors.ts';
import { commentAdded, commentDeleted, threadResolution } from './commentChanges.ts';

export const LONGEST_COMMENT = 10_000;
const MAX_COMMENTS = 1000;

interface NewComment {
  text: string;
  opId?: OpId;
}

export function startThread(
  actor: Actor,
  findAnchor: (transaction: Transaction) => Promise<Anchor>,
  saying: NewComment,
): Promise<ChangeRow> {
  return addComment(actor, saying, async (transaction) =>
    transaction.thread.create({ data: { projectId: actor.projectId, ...(await findAnchor(transaction)) } }),
  );
}

/** A reply opens a resolved thread again, or no one would see it. */
export function reply(actor: Actor, threadId: string, saying: NewComment): Promise<ChangeRow> {
  return addComment(actor, saying, async (transaction) => {
    if ((await transaction.comment.count({ where: { threadId } })) >= MAX_COMMENTS)
      throw new LimitError(`A thread can have at most ${MAX_COMMENTS} comments. Start another.`);
    return setResolved(transaction, threadId, false);
  });
}

function addComment(
  actor: Actor,
  { text: typed, opId }: NewComment,
  openThread: (transaction: Transaction) => Promise<ThreadRow>,
): Promise<ChangeRow> {
  const text = typed.trim();
  if (!text) throw new InputError('A comment needs some text.');
  if (text.length > LONGEST_COMMENT)
    throw new LimitError(`A comment can have at most ${LONGEST_COMMENT} characters.`);
  return applyOnce(actor, commentAdded, opId, async (transaction) => {
    const { id: threadId, subject } = await openThread(transaction);
    const comment = await transaction.comment.create({ data: { threadId, authorId: actor.userId, text } });
    return { threadId, subject, commentId: comment.id };
  });
}

async function setResolved(transaction: Transaction, id: string, resolved: boolean): Promise<ThreadRow> {
  const [thread] = await transaction.thread.updateManyAndReturn({ where: { id }, data: { resolved } });
  if (!thread) throw notFound('thread');
  return thread;
}

export function resolveThread(
  actor: Actor,
  threadId: string,
  resolved: boolean,
  opId: OpId,
): Promise<ChangeRow> {
  return applyOnce(actor, threadResolution, opId, async (transaction) => {
    const { subject } = await setResolved(transaction, threadId, resolved);
    return { threadId, subject, resolved };
  });
}

/** A thread goes with its last comment. */
export function deleteComment(
  actor: Actor & { user: Caller },
  commentId: string,
  opId: OpId,
): Promise<ChangeRow> {
  return applyOnce(actor, commentDeleted, opId, async (transaction) => {
    const comment = await transaction.comment.findUnique({
      where: { id: commentId },
      include: { thread: true },
    });
    if (!comment) throw notFound('comment');
    const { threadId, thread, authorId } = comment;
    if (authorId !== actor.userId) {
      if (!(await isOwner(transaction, actor)))
        throw new Refusal('FORBIDDEN', 'Only its author, or an owner of the project, can delete a comment.');
      refuseApiToken(actor.user);
    }
    await transaction.comment.delete({ where: { id: commentId } });
    await transaction.thread.deleteMany({ where: { id: threadId, comments: { none: {} } } });
    return { threadId, subject: thread.subject, commentId };
  });
}
