import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { HierarchyRow, JobRow, PageRow, TopicRow } from '../../../database/rows.ts';
import { HIERARCHY_METHODS, type HierarchyMethod as MethodName } from '../../../engine/hierarchy/index.ts';
import { Access } from '../../graphql/Access.ts';
import type { Context, ProjectContext } from '../../graphql/Context.ts';
import { Job } from '../../jobs/jobTypes.ts';
import { one } from '../../node/loader.ts';
import { loadPage } from '../../pages/pageLoaders.ts';
import { Page } from '../../pages/pageTypes.ts';
import { startOnce } from '../startOnce.ts';
import { Hierarchy, HierarchyMethod, Topic } from '../topicTypes.ts';
import { compareJob } from './compareJob.ts';

const loadComparison = one<{ pageId: string; parentIds: string[] }>('pageId', (prisma, pageId) =>
  prisma.comparison.findMany({ where: { pageId } }),
);

@ObjectType({
  description: 'How well a method, told of no correction, finds the parents that people pinned.',
})
class MethodScore {
  @Field(() => HierarchyMethod)
  method!: MethodName;

  @Field(() => Int, { description: 'How many of the compared pages are pinned.' })
  pinnedCount!: number;

  @Field(() => Int, { description: 'How many of the pinned pages it gives the same parent.' })
  rightCount!: number;

  @Field(() => Float, {
    nullable: true,
    description: '`rightCount` over `pinnedCount`: Liu and Yang’s measure. Null if no page is pinned.',
  })
  accuracy!: number | null;
}

@ObjectType({ description: 'The parent that a method gives a page.' })
class MethodParent {
  @Field(() => HierarchyMethod)
  method!: MethodName;

  @Field(() => Page)
  page!: PageRow | undefined;
}

@Resolver(() => Hierarchy)
export class ComparisonResolver {
  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Infers the tree by all four methods, for `scores`. The tree stays as it is.',
  })
  compareMethods(
    @Arg('projectId', () => ID) _projectId: string,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startOnce(context, compareJob);
  }

  @FieldResolver(() => [MethodScore], {
    description: 'Against the pins as they are now. Empty until `compareMethods` has run.',
  })
  async scores(
    @Root() { projectId }: HierarchyRow,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<MethodScore[]> {
    if (!(await prisma.comparison.findFirst({ where: { page: { projectId } } }))) return [];
    const pinned = await prisma.$queryRaw<{ parentId: string; parentIds: string[] }[]>`
      SELECT "parentId", "parentIds" FROM "Topic" JOIN "Comparison" USING ("pageId")
      WHERE "projectId" = ${projectId}::uuid AND listed AND "correctedParentId" IS NOT NULL`;
    const pinnedCount = pinned.length;
    return HIERARCHY_METHODS.map((method, index) => {
      const rightCount = pinned.filter(({ parentId, parentIds }) => parentIds[index] === parentId).length;
      return { method, pinnedCount, rightCount, accuracy: pinnedCount > 0 ? rightCount / pinnedCount : null };
    });
  }
}

@Resolver(() => Topic)
export class TopicComparisonResolver {
  @FieldResolver(() => [MethodParent], { description: 'What each method said when they were last compared.' })
  async parentsByMethod(
    @Root() { pageId }: TopicRow,
    @Ctx() { workspace }: Context,
  ): Promise<MethodParent[]> {
    const { parentIds = [] } = (await loadComparison(workspace, pageId)) ?? {};
    return Promise.all(
      parentIds.map(async (id, index) => ({
        method: HIERARCHY_METHODS[index],
        page: await loadPage(workspace, id),
      })),
    );
  }
}
