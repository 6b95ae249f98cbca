import { Ctx, Field, GraphQLISODateTime, ID, Int, InterfaceType, ObjectType, Root } from 'type-graphql';
import type { ChangeRow, CommentRow, PageRow, ThreadRow, UserRow } from '../../database/rows.ts';
import { Change, typeOfChange } from '../changes/Change.ts';
import type { Context } from '../graphql/Context.ts';
import { User, loadUser } from '../graphql/User.ts';
import { many, one } from '../node/loader.ts';
import { loadPage } from '../pages/pageLoaders.ts';
import { Page } from '../pages/pageTypes.ts';
import { loadRule } from '../rules/ruleLoaders.ts';
import { columnIdOf } from '../rules/shownSlots.ts';
import { ABOUT_THREAD, threadResolution } from './commentChanges.ts';

const loadThread = one<ThreadRow>('id', (prisma, id) => prisma.thread.findMany({ where: { id } }));
const loadCommentsOfThread = many<CommentRow>('threadId', (prisma, threadId) =>
  prisma.comment.findMany({ where: { threadId }, orderBy: { position: 'asc' } }),
);

@ObjectType({ description: 'What one person said in a thread.' })
class Comment {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'Plain text.' })
  text!: string;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;

  @Field(() => User)
  author(@Root() { authorId }: CommentRow, @Ctx() { workspace }: Context): Promise<UserRow | undefined> {
    return loadUser(workspace, authorId);
  }
}

@ObjectType({ description: 'Comments on a slot, a record, a topic or a finding.' })
export class Thread {
  @Field(() => ID)
  id!: string;

  @Field(() => ID, {
    description: '"tree", "audit", or the id of the rule that the slot or the record belongs to.',
  })
  session!: string;

  @Field(() => String, { description: 'What it is about, as that was called when it began.' })
  subject!: string;

  @Field(() => Boolean)
  resolved!: boolean;

  @Field(() => ID, { nullable: true, description: 'For a thread on a slot.' })
  slotId!: string | null;

  @Field(() => ID, {
    nullable: true,
    description:
      'The slot that stands for that one now: itself, its first part, or what it was rolled up into.',
  })
  async shownSlotId(
    @Root() { session, slotId }: ThreadRow,
    @Ctx() { workspace }: Context,
  ): Promise<string | undefined> {
    if (!slotId) return undefined;
    const row = await loadRule(workspace, session);
    return row && columnIdOf(row, slotId);
  }

  @Field(() => ID, { nullable: true, description: 'For a thread on a record: the version of its page.' })
  versionId!: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'For a thread on a record: where that starts in the source.',
  })
  recordStart!: number | null;

  @Field(() => ID, { nullable: true, description: 'For a thread on a finding.' })
  findingId!: string | null;

  @Field(() => Page, { nullable: true, description: 'The page of the topic, the record or the finding.' })
  async page(@Root() { pageId }: ThreadRow, @Ctx() { workspace }: Context): Promise<PageRow | undefined> {
    return pageId ? loadPage(workspace, pageId) : undefined;
  }

  @Field(() => [Comment], { description: 'Oldest first.' })
  comments(@Root() { id }: ThreadRow, @Ctx() { workspace }: Context): Promise<CommentRow[]> {
    return loadCommentsOfThread(workspace, id);
  }
}

@InterfaceType({ implements: Change, resolveType: typeOfChange, description: 'A change to a thread.' })
class ThreadChange extends Change {
  @Field(() => ID)
  threadId(@Root() { after }: ChangeRow): string {
    return ABOUT_THREAD.parse(after).threadId;
  }

  @Field(() => Thread, {
    nullable: true,
    description: 'The thread as it is now. Null once all its comments are deleted.',
  })
  thread(@Root() { after }: ChangeRow, @Ctx() { workspace }: Context): Promise<ThreadRow | undefined> {
    return loadThread(workspace, ABOUT_THREAD.parse(after).threadId);
  }
}

const OF_THREAD = [Change, ThreadChange];

@ObjectType({ implements: OF_THREAD, description: 'Someone began a thread, or replied in one.' })
export class CommentAdded extends ThreadChange {}

@ObjectType({ implements: OF_THREAD, description: 'A comment was deleted.' })
export class CommentDeleted extends ThreadChange {}

@ObjectType({ implements: OF_THREAD, description: 'A thread was resolved, or opened again.' })
export class ThreadResolved extends ThreadChange {
  @Field(() => Boolean)
  resolved(@Root() { after }: ChangeRow): boolean {
    return threadResolution.state.parse(after).resolved;
  }
}
