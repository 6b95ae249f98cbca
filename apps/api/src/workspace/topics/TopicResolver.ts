import { Args, Ctx, FieldResolver, Float, ID, Int, Resolver, Root } from 'type-graphql';
import type { PageRow, TopicRow } from '../../database/rows.ts';
import { shortTitle } from '../../engine/hierarchy/shortTitle.ts';
import type { Context } from '../graphql/Context.ts';
import { PagingArgs, type Connection } from '../graphql/paging.ts';
import { loadPage } from '../pages/pageLoaders.ts';
import { Page } from '../pages/pageTypes.ts';
import { childOf, descendantOf, listTopics } from './listTopics.ts';
import {
  loadAncestorIds,
  loadChildCount,
  loadCopies,
  loadHome,
  loadOriginalId,
  loadTopic,
} from './topicLoaders.ts';
import { Topic, TopicConnection } from './topicTypes.ts';

@Resolver(() => Topic)
export class TopicResolver {
  @FieldResolver(() => ID, { description: 'The same as its page’s.' })
  id(@Root() topic: TopicRow): string {
    return topic.pageId;
  }

  @FieldResolver(() => Page)
  page(@Root() topic: TopicRow, @Ctx() { workspace }: Context): Promise<PageRow | undefined> {
    return loadPage(workspace, topic.pageId);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Its page’s title, less an ending that the home page’s has too, such as the site’s name.',
  })
  async title(
    @Root() { pageId, projectId }: TopicRow,
    @Ctx() { workspace }: Context,
  ): Promise<string | null> {
    const [page, home] = await Promise.all([loadPage(workspace, pageId), loadHome(workspace, projectId)]);
    return shortTitle(page?.title ?? null, home?.title);
  }

  @FieldResolver(() => [Page], {
    description: 'Other pages with the same content, which have no topic of their own.',
  })
  async copies(@Root() topic: TopicRow, @Ctx() { workspace }: Context): Promise<(PageRow | undefined)[]> {
    const copies = await loadCopies(workspace, topic.pageId);
    return Promise.all(copies.map(({ pageId }) => loadPage(workspace, pageId)));
  }

  @FieldResolver(() => Topic, { nullable: true, description: 'Null for the root.' })
  async parent(@Root() { parentId }: TopicRow, @Ctx() { workspace }: Context): Promise<TopicRow | undefined> {
    return parentId ? loadTopic(workspace, parentId) : undefined;
  }

  @FieldResolver(() => [Topic], { description: 'From the root down to its parent.' })
  async ancestors(@Root() topic: TopicRow, @Ctx() { workspace }: Context): Promise<TopicRow[]> {
    const ids = await loadAncestorIds(workspace, topic.pageId);
    const topics = await Promise.all(ids.map((id) => loadTopic(workspace, id)));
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
  async childCount(@Root() topic: TopicRow, @Ctx() { workspace }: Context): Promise<number> {
    return topic.subtreeSize > 1 ? ((await loadChildCount(workspace, topic.pageId))?._count ?? 0) : 0;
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
  async topic(@Root() { id }: PageRow, @Ctx() { workspace }: Context): Promise<TopicRow | undefined> {
    return (await loadTopic(workspace, id)) ?? loadTopic(workspace, await loadOriginalId(workspace, id));
  }
}
