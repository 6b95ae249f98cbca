import { Ctx, Field, Float, ObjectType, Root, registerEnumType } from 'type-graphql';
import type { ChangeRow, PageRow } from '../../database/rows.ts';
import type { HierarchyMethod as MethodName } from '../../engine/hierarchy/index.ts';
import { Change } from '../changes/Change.ts';
import type { Context } from '../graphql/Context.ts';
import { connectionType } from '../graphql/paging.ts';
import { Page } from '../pages/pageTypes.ts';
import { hierarchyInferred } from './inferTree.ts';
import { topicParent } from './topicParent.ts';

export const HierarchyMethod = {
  AUTO: 'auto',
  BFS: 'bfs',
  SPS: 'sps',
  SPS_REF: 'sps-ref',
} as const satisfies Record<string, MethodName>;

registerEnumType(HierarchyMethod, {
  name: 'HierarchyMethod',
  description: 'A way to choose each page’s parent. The last three are Liu and Yang’s.',
  valuesConfig: {
    AUTO: { description: 'From what the site declares, and from its menus, addresses and links.' },
    BFS: { description: 'Breadth first search: the fewest links from the home page.' },
    SPS: { description: 'Shortest paths, where a link costs the dissimilarity of its two pages.' },
    SPS_REF: { description: 'Shortest paths, refined so that siblings are alike.' },
  },
});

@ObjectType({ description: 'A project’s topic tree.' })
export class Hierarchy {
  @Field(() => HierarchyMethod, { description: 'How it was last inferred.' })
  method!: MethodName;

  @Field(() => Float, { nullable: true, description: 'The λ that was given, if any.' })
  lambda!: number | null;

  @Field(() => Float, { nullable: true, description: 'The γ that was given, if any.' })
  gamma!: number | null;
}

@ObjectType({ description: 'A page’s place in the tree.' })
export class Topic {
  @Field(() => Float, {
    nullable: true,
    description: 'From 0 to 1: how sure its parent is, if the method can tell.',
  })
  confidence!: number | null;
}

export const TopicConnection = connectionType(Topic);

@ObjectType({ implements: Change, description: 'The tree was inferred anew. Corrections stay as they were.' })
export class HierarchyInferred extends Change {
  @Field(() => HierarchyMethod)
  method(@Root() { after }: ChangeRow): MethodName {
    return hierarchyInferred.state.parse(after).method;
  }
}

@ObjectType({ implements: Change, description: 'A page was put under another parent.' })
export class TopicMoved extends Change {
  @Field(() => Page)
  page(@Root() { after }: ChangeRow, @Ctx() { loaders }: Context): Promise<PageRow | undefined> {
    return loaders.page.load(topicParent.state.parse(after).pageId);
  }

  @Field(() => Page)
  parentPage(@Root() { after }: ChangeRow, @Ctx() { loaders }: Context): Promise<PageRow | undefined> {
    return loaders.page.load(topicParent.state.parse(after).parentPageId);
  }

  @Field(() => Boolean, { description: 'False if this took back the page’s only correction.' })
  pinned(@Root() { after }: ChangeRow): boolean {
    return topicParent.state.parse(after).pinned;
  }
}
