import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  Int,
  Mutation,
  Resolver,
  Root,
} from 'type-graphql';
import type { ChangeRow, PageRow, TopicRow } from '../../database/rows.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { Change } from '../changes/Change.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { EditArgs } from '../graphql/operationArgs.ts';
import { PagingArgs, type Connection } from '../graphql/paging.ts';
import { Page } from '../pages/pageTypes.ts';
import { listTopics } from './listTopics.ts';
import { pathToRoot, topicParent } from './topicParent.ts';
import { Topic, TopicConnection } from './topicTypes.ts';

@ArgsType()
class MoveTopicArgs extends EditArgs {
  @Field(() => ID)
  pageId!: string;

  @Field(() => ID)
  parentPageId!: string;
}

@Resolver(() => Topic)
export class TopicResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Puts a page under another parent, where later inference leaves it.',
  })
  moveTopic(
    @Args(() => MoveTopicArgs) args: MoveTopicArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(
      context,
      topicParent,
      { pageId: args.pageId, parentPageId: args.parentPageId, pinned: true },
      args,
    );
  }

  @FieldResolver(() => ID, { description: 'The same as its page’s.' })
  id(@Root() topic: TopicRow): string {
    return topic.pageId;
  }

  @FieldResolver(() => Page)
  page(@Root() topic: TopicRow, @Ctx() { loaders }: Context): Promise<PageRow | undefined> {
    return loaders.page.load(topic.pageId);
  }

  @FieldResolver(() => Topic, { nullable: true, description: 'Null for the root.' })
  async parent(@Root() { parentId }: TopicRow, @Ctx() { loaders }: Context): Promise<TopicRow | undefined> {
    return parentId ? loaders.topic.load(parentId) : undefined;
  }

  @FieldResolver(() => [Topic], { description: 'From the root down to its parent.' })
  async ancestors(@Root() topic: TopicRow, @Ctx() { workspace, loaders }: Context): Promise<TopicRow[]> {
    const [, ...above] = await pathToRoot(workspace.prisma, topic.pageId);
    const topics = await Promise.all(above.reverse().map(({ pageId }) => loaders.topic.load(pageId)));
    return topics.filter((ancestor) => ancestor !== undefined);
  }

  @FieldResolver(() => Boolean, { description: 'Whether a person chose its parent.' })
  pinned(@Root() topic: TopicRow): boolean {
    return topic.correctedParentId !== null;
  }

  @FieldResolver(() => Float, { nullable: true })
  confidence(@Root() topic: TopicRow): number | null {
    return topic.correctedParentId ? 1 : topic.confidence;
  }

  @FieldResolver(() => Int, { description: 'How many topics lie directly under it.' })
  async childCount(@Root() topic: TopicRow, @Ctx() { loaders }: Context): Promise<number> {
    return (await loaders.children.load(topic.pageId))?._count ?? 0;
  }

  @FieldResolver(() => TopicConnection, {
    description: 'Those directly under it, in the order that their pages came.',
  })
  children(
    @Root() topic: TopicRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<TopicRow>> {
    return listTopics(workspace.prisma, { topic: { parentId: topic.pageId } }, args);
  }
}

@Resolver(() => Page)
export class PageTopicResolver {
  @FieldResolver(() => Topic, {
    nullable: true,
    description: 'Null until the tree is inferred, and once it is removed.',
  })
  topic(@Root() page: PageRow, @Ctx() { loaders }: Context): Promise<TopicRow | undefined> {
    return loaders.topic.load(page.id);
  }
}
