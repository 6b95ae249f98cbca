import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Resolver } from 'type-graphql';
import type { ChangeRow } from '../../database/rows.ts';
import { Change } from '../changes/Change.ts';
import { Access } from '../graphql/Access.ts';
import type { ProjectContext } from '../graphql/Context.ts';
import { OperationArgs } from '../graphql/operationArgs.ts';
import { recordAnchor, slotAnchor, topicAnchor } from './anchors.ts';
import { LONGEST_COMMENT, deleteComment, reply, resolveThread, startThread } from './comments.ts';

@ArgsType()
export class CommentArgs extends OperationArgs {
  @Field(() => String, { description: `Plain text, of at most ${LONGEST_COMMENT} characters.` })
  text!: string;
}

@ArgsType()
class RecordCommentArgs extends CommentArgs {
  @Field(() => ID)
  ruleId!: string;

  @Field(() => ID, { description: 'The version of the record’s page.' })
  versionId!: string;

  @Field(() => Int, { description: 'Where the record starts in that version’s source.' })
  start!: number;

  @Field(() => String, { nullable: true, description: 'Some of the record’s text, to call it by.' })
  quote?: string | null;
}

@Resolver()
export class CommentResolver {
  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Begins a thread on a slot.' })
  commentOnSlot(
    @Arg('slotId', () => ID) slotId: string,
    @Args(() => CommentArgs) args: CommentArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return startThread(context, (prisma) => slotAnchor(prisma, slotId), args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Begins a thread on a record.' })
  commentOnRecord(
    @Args(() => RecordCommentArgs) args: RecordCommentArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return startThread(context, (prisma) => recordAnchor(prisma, args), args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Begins a thread on a page’s topic.' })
  commentOnTopic(
    @Arg('pageId', () => ID) pageId: string,
    @Args(() => CommentArgs) args: CommentArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return startThread(context, (prisma) => topicAnchor(prisma, pageId), args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Adds a comment to a thread, and opens it again if it was resolved.',
  })
  replyToThread(
    @Arg('threadId', () => ID) threadId: string,
    @Args(() => CommentArgs) args: CommentArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return reply(context, threadId, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Marks a thread as settled, or opens it again.' })
  resolveThread(
    @Arg('threadId', () => ID) threadId: string,
    @Arg('resolved', () => Boolean, { defaultValue: true }) resolved: boolean,
    @Args(() => OperationArgs) { opId }: OperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return resolveThread(context, threadId, resolved, opId);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Deletes a comment for good. For its author, and for owners.' })
  deleteComment(
    @Arg('commentId', () => ID) commentId: string,
    @Args(() => OperationArgs) { opId }: OperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return deleteComment(context, commentId, opId);
  }
}
