import { Args, ArgsType, Ctx, Field, ID, Mutation, Resolver } from 'type-graphql';
import type { ChangeRow } from '../../../database/rows.ts';
import { applyEdit } from '../../changes/applyEdit.ts';
import { Change } from '../../changes/Change.ts';
import { checkName } from '../../checkName.ts';
import { Access } from '../../graphql/Access.ts';
import type { Context, ProjectContext } from '../../graphql/Context.ts';
import { EditArgs } from '../../graphql/operationArgs.ts';
import { loadOriginalId } from '../topicLoaders.ts';
import { pageRemoval } from './pageRemoval.ts';
import { checkPageCount, pairUp } from './pairUp.ts';
import { topicName } from './topicName.ts';
import { topicParents } from './topicParents.ts';

@ArgsType()
class RemovePagesArgs extends EditArgs {
  @Field(() => [ID])
  pageIds!: string[];
}

@ArgsType()
class MoveTopicArgs extends EditArgs {
  @Field(() => ID)
  pageId!: string;

  @Field(() => ID)
  parentPageId!: string;
}

@ArgsType()
class TopicsArgs extends EditArgs {
  @Field(() => [ID])
  pageIds!: string[];
}

@ArgsType()
export class MoveTopicsArgs extends TopicsArgs {
  @Field(() => [ID], { description: 'One for all the pages, or one for each.' })
  parentPageIds!: string[];
}

@ArgsType()
class RenameTopicArgs extends EditArgs {
  @Field(() => ID)
  pageId!: string;

  @Field(() => String, { nullable: true, description: 'Null gives it its page’s title again.' })
  name?: string | null;
}

/** A copy stands for its original. */
function topicIdsOf({ workspace }: Context, pageIds: string[]): Promise<string[]> {
  return Promise.all(pageIds.map((id) => loadOriginalId(workspace, id)));
}

async function setPins(context: ProjectContext, args: TopicsArgs, pinned: boolean): Promise<ChangeRow> {
  checkPageCount(args.pageIds);
  const pageIds = [...new Set(await topicIdsOf(context, args.pageIds))];
  return applyEdit(
    context,
    topicParents,
    { pageIds, parentPageIds: [], pinnedPageIds: pinned ? pageIds : [] },
    args,
  );
}

@Resolver()
export class TopicEditResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Puts a page under another parent, where later inference leaves it.',
  })
  moveTopic(
    @Args(() => MoveTopicArgs) args: MoveTopicArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return this.moveTopics({ ...args, pageIds: [args.pageId], parentPageIds: [args.parentPageId] }, context);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Moves and pins several pages as one change: all of them, or none.',
  })
  async moveTopics(
    @Args(() => MoveTopicsArgs) args: MoveTopicsArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    const moves = pairUp(
      ...(await Promise.all([topicIdsOf(context, args.pageIds), topicIdsOf(context, args.parentPageIds)])),
    );
    return applyEdit(context, topicParents, { ...moves, pinnedPageIds: moves.pageIds }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Confirms the parents that pages have, so that inference leaves them.',
  })
  pinTopics(@Args(() => TopicsArgs) args: TopicsArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return setPins(context, args, true);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Lets inference move pages again. Until it does, they stay where they are.',
  })
  unpinTopics(@Args(() => TopicsArgs) args: TopicsArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return setPins(context, args, false);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Gives a topic a name, which stands for its page’s title in the tree.',
  })
  async renameTopic(
    @Args(() => RenameTopicArgs) args: RenameTopicArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    const [pageId] = await topicIdsOf(context, [args.pageId]);
    const name = typeof args.name === 'string' ? checkName(args.name, 'topic') : null;
    return applyEdit(context, topicName, { pageId, name }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Takes pages and their records out. Their subtopics move up a level.',
  })
  removePages(
    @Args(() => RemovePagesArgs) args: RemovePagesArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, pageRemoval, { pageIds: args.pageIds, removed: true }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Brings removed pages back, with their records and their places in the tree.',
  })
  restorePages(
    @Args(() => RemovePagesArgs) args: RemovePagesArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, pageRemoval, { pageIds: args.pageIds, removed: false }, args);
  }
}
