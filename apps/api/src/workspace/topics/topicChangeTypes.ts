import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, Field, ID, Info, Int, ObjectType, Root } from 'type-graphql';
import type { ChangeRow, PageRow } from '../../database/rows.ts';
import type { HierarchyMethod as MethodName } from '../../engine/hierarchy/index.ts';
import { Change } from '../changes/Change.ts';
import type { Context } from '../graphql/Context.ts';
import { loadIfNeeded, type Reference } from '../graphql/loadIfNeeded.ts';
import { loadPage } from '../pages/pageLoaders.ts';
import { Page } from '../pages/pageTypes.ts';
import { pageRemoval } from './edits/pageRemoval.ts';
import { topicName } from './edits/topicName.ts';
import { topicParents } from './edits/topicParents.ts';
import { hierarchyInferred } from './inference/inferTree.ts';
import { suggestionDismissal } from './suggestions/suggestionDismissal.ts';
import { HierarchyMethod } from './topicTypes.ts';

@ObjectType({ implements: Change, description: 'The tree was inferred anew. Corrections stay as they were.' })
export class HierarchyInferred extends Change {
  @Field(() => HierarchyMethod)
  method(@Root() { after }: ChangeRow): MethodName {
    return hierarchyInferred.state.parse(after).method;
  }
}

@ObjectType({ implements: Change, description: 'One page was moved, pinned or unpinned.' })
export class TopicMoved extends Change {
  @Field(() => Page)
  page(
    @Root() { after }: ChangeRow,
    @Ctx() { workspace }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Reference<PageRow> {
    return loadIfNeeded(loadPage, workspace, topicParents.state.parse(after).pageIds[0], info);
  }

  @Field(() => Page)
  parentPage(
    @Root() { after }: ChangeRow,
    @Ctx() { workspace }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Reference<PageRow> {
    return loadIfNeeded(loadPage, workspace, topicParents.state.parse(after).parentPageIds[0], info);
  }

  @Field(() => Boolean, { description: 'Whether the page is now pinned.' })
  pinned(@Root() { after }: ChangeRow): boolean {
    return topicParents.state.parse(after).pinnedPageIds.length > 0;
  }
}

@ObjectType({ implements: Change, description: 'Several pages were moved, pinned or unpinned.' })
export class TopicsMoved extends Change {
  @Field(() => [ID])
  pageIds(@Root() { after }: ChangeRow): string[] {
    return topicParents.state.parse(after).pageIds;
  }

  @Field(() => [ID], { description: 'One for each page.' })
  parentPageIds(@Root() { after }: ChangeRow): string[] {
    return topicParents.state.parse(after).parentPageIds;
  }

  @Field(() => [ID], { description: 'Those of the pages that are now pinned.' })
  pinnedPageIds(@Root() { after }: ChangeRow): string[] {
    return topicParents.state.parse(after).pinnedPageIds;
  }
}

@ObjectType({ implements: Change, description: 'A topic was given a name, or lost it.' })
export class TopicRenamed extends Change {
  @Field(() => Page)
  page(
    @Root() { after }: ChangeRow,
    @Ctx() { workspace }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Reference<PageRow> {
    return loadIfNeeded(loadPage, workspace, topicName.state.parse(after).pageId, info);
  }

  @Field(() => String, {
    nullable: true,
    description: 'Its name now, or null if it goes by its page’s title.',
  })
  topicName(@Root() { after }: ChangeRow): string | null {
    return topicName.state.parse(after).name;
  }
}

@ObjectType({ implements: Change, description: 'Suggested moves were turned down, or that was undone.' })
export class SuggestionsDismissed extends Change {
  @Field(() => [ID])
  pageIds(@Root() { after }: ChangeRow): string[] {
    return suggestionDismissal.state.parse(after).pageIds;
  }

  @Field(() => Boolean, { description: 'False if this brought them back.' })
  dismissed(@Root() { after }: ChangeRow): boolean {
    return suggestionDismissal.state.parse(after).dismissed;
  }
}

@ObjectType({ implements: Change, description: 'Pages were taken out of the project.' })
export class PagesRemoved extends Change {
  @Field(() => Int)
  count(@Root() { after }: ChangeRow): number {
    return pageRemoval.state.parse(after).pageIds.length;
  }
}

@ObjectType({ implements: Change, description: 'Removed pages were brought back.' })
export class PagesRestored extends PagesRemoved {}
