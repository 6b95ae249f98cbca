import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  Mutation,
  Resolver,
  Root,
} from 'type-graphql';
import type { HierarchyRow, JobRow, ProjectRow, TopicRow } from '../../database/rows.ts';
import type { HierarchyMethod as MethodName } from '../../engine/hierarchy/index.ts';
import { checkOptions } from '../../engine/hierarchy/inferHierarchy.ts';
import type { TreeFormat as FormatName } from '../../tables/trees/writeTree.ts';
import { filePath } from '../filePath.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { ProjectOperationArgs } from '../graphql/operationArgs.ts';
import { PagingArgs, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { startJob } from '../jobs/jobs.ts';
import { Job } from '../jobs/jobTypes.ts';
import { inferJob } from './inference/inferTree.ts';
import { DISPUTED, listTopics, matching, ofProject, PINNED } from './listTopics.ts';
import { loadTopic } from './topicLoaders.ts';
import { Hierarchy, HierarchyMethod, Topic, TopicConnection, TreeFormat } from './topicTypes.ts';

@ArgsType()
class InferHierarchyArgs extends ProjectOperationArgs {
  @Field(() => HierarchyMethod, { nullable: true, description: 'By default, AUTO.' })
  method?: MethodName | null;

  @Field(() => Float, {
    nullable: true,
    description: 'λ: the weight of content against directory. By default 0.5.',
  })
  lambda?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'γ: the weight of path against siblings. By default 0.5.',
  })
  gamma?: number | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The page to put at the top, from now on. At first, the first page.',
  })
  rootPageId?: string | null;
}

@ArgsType()
class TopicsArgs extends PagingArgs {
  @Field(() => String, {
    nullable: true,
    description: 'Text that the name, title or address must hold, in any case.',
  })
  search?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'If true, only those that are pinned.' })
  pinned?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'If true, only those on which the compared methods differ.',
  })
  disputed?: boolean | null;
}

@Resolver(() => Hierarchy)
export class HierarchyResolver {
  @Access('EDITOR')
  @Mutation(() => Job, { description: 'Chooses a parent for every page. Corrections stay as they are.' })
  inferHierarchy(
    @Args(() => InferHierarchyArgs) args: InferHierarchyArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    const { method, lambda, gamma, rootPageId } = args;
    checkOptions({ lambda: lambda ?? undefined, gamma: gamma ?? undefined });
    return startJob(context, inferJob, { method: method ?? 'auto', lambda, gamma, rootPageId }, args);
  }

  @FieldResolver(() => Topic, { description: 'The home page’s topic.' })
  async root(
    @Root() { projectId }: HierarchyRow,
    @Ctx() { workspace }: Context,
  ): Promise<TopicRow | undefined> {
    const { rootPageId } = await workspace.prisma.project.findUniqueOrThrow({ where: { id: projectId } });
    return rootPageId ? loadTopic(workspace, rootPageId) : undefined;
  }

  @FieldResolver(() => TopicConnection, {
    description: 'Its topics, in the order that their pages came.',
  })
  topics(
    @Root() { projectId }: HierarchyRow,
    @Args(() => TopicsArgs) { search, pinned, disputed, ...args }: TopicsArgs,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<TopicRow>> {
    const conditions = [ofProject(projectId)];
    if (search) conditions.push(matching(search));
    if (pinned) conditions.push(PINNED);
    if (disputed) conditions.push(DISPUTED);
    return listTopics(workspace.prisma, conditions, args);
  }

  @FieldResolver(() => String, { description: 'The path of the tree as a file.' })
  downloadUrl(
    @Root() { projectId }: HierarchyRow,
    @Arg('format', () => TreeFormat, { defaultValue: 'csv' }) format: FormatName,
  ): string {
    return `${filePath('tree', projectId)}?format=${format}`;
  }
}

@Resolver(() => Project)
export class ProjectHierarchyResolver {
  @FieldResolver(() => Hierarchy, { nullable: true, description: 'Null until it is first inferred.' })
  hierarchy(@Root() project: ProjectRow, @Ctx() { workspace }: Context): Promise<HierarchyRow | null> {
    return workspace.prisma.hierarchy.findUnique({ where: { projectId: project.id } });
  }
}
