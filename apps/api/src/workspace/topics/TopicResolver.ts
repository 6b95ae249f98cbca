import { Args, Ctx, FieldResolver, Float, ID, Int, Resolver, Root } from 'type-graphql';
import type { PageRow, TopicRow } from '../../database/rows.ts';
import { shortTitle } from '../../engine/hierarchy/shortTitle.ts';
import type { Context } from '../graphql/Context.ts';
import { PagingArgs, type Connection } from '../graphql/paging.ts';
import { Page } from '../pages/pageTypes.ts';
import { childOf, descendantOf, listTopics } from './listTopics.ts';
import { Topic, TopicConnection } from './topicTypes.ts';

@Resolver(() => Topic)
export class TopicResolver {
  @FieldResolver(() => ID, { description: 'The same as its page’s.' })
  id(@Root() topic: TopicRow): string {
    return topic.pageId;
  }

  @FieldResolver(() => Page)
  page(@Root() topic: TopicRow, @Ctx() { loaders }: Context): Promise<PageRow | undefined> {
    return loaders.page.load(topic.pageId);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Its page’s title, less an ending that the home page’s has too, such as the site’s name.',
  })
  async title(@Root() { pageId, projectId }: TopicRow, @Ctx() { loaders }: Context): Promise<string | null> {
    const [page, home] = await Promise.all([loaders.page.load(pageId), loaders.home.load(projectId)]);
    return shortTitle(page?.title ?? null, home?.title);
  }

  @FieldResolver(() => [Page], {
    description: 'Other pages with the same content, which have no topic of their own.',
  })
  async copies(@Root() topic: TopicRow, @Ctx() { loaders }: Context): Promise<(PageRow | undefined)[]> {
    const copies = await loaders.copies.load(topic.pageId);
    return Promise.all(copies.map(({ pageId }) => loaders.page.load(pageId)));
  }

  @FieldResolver(() => Topic, { nullable: true, description: 'Null for the root.' })
  async parent(@Root() { parentId }: TopicRow, @Ctx() { loaders }: Context): Promise<TopicRow | undefined> {
    return parentId ? loaders.topic.load(parentId) : undefined;
  }

  @FieldResolver(() => [Topic], { description: 'From the root down to its parent.' })
  async ancestors(@Root() topic: TopicRow, @Ctx() { loaders }: Context): Promise<TopicRow[]> {
    const ids = await loaders.ancestorIds.load(topic.pageId);
    const topics = await Promise.all(ids.map((id) => loaders.topic.load(id)));
    return topics.filter((ancestor) => ancestor !== undefined);
  }

  @FieldResolver(() => Boolean, { description: 'Whether a person chose or confirmed its parent.' })
  pinned(@Root() topic: TopicRow): boolean {
    return topic.correctedParentId !== null;
  }

  @FieldResolver(() => Float, { nullable: true })
  confidence(@Root() topic: TopicRow): number | null {
    return topic.correctedParentId ? 1 : topic.confidence;
  }

  @FieldResolver(() => Int, { description: 'How many topics lie directly under it.' })
  async childCount(@Root() topic: TopicRow, @Ctx() { loaders }: Context): Promise<number> {
    return topic.subtreeSize > 1 ? ((await loaders.children.load(topic.pageId))?._count ?? 0) : 0;
  }

  @FieldResolver(() => TopicConnection, {
    description: 'Those directly under it, in the order that their pages came.',
  })
  children(
    @Root() topic: TopicRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<TopicRow>> {
    return listTopics(workspace.prisma, [childOf(topic.pageId)], args);
  }

  @FieldResolver(() => TopicConnection, {
    description: 'Those under it at any depth, in the order that their pages came.',
  })
  descendants(
    @Root() topic: TopicRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<TopicRow>> {
    return listTopics(workspace.prisma, [descendantOf(topic.pageId)], args);
  }
}

@Resolver(() => Page)
export class PageTopicResolver {
  @FieldResolver(() => Topic, {
    nullable: true,
    description:
      'Its place in the tree, or for a copy its original’s. Null until the tree is inferred, and once it is removed.',
  })
  async topic(@Root() { id }: PageRow, @Ctx() { loaders }: Context): Promise<TopicRow | undefined> {
    return (await loaders.topic.load(id)) ?? loaders.topic.load((await loaders.originalId.load(id)) ?? id);
  }
}
