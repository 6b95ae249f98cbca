import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { ChangeRow, HierarchyRow, JobRow, TopicRow } from '../../../database/rows.ts';
import { applyEdit } from '../../changes/applyEdit.ts';
import { Change } from '../../changes/Change.ts';
import { Access } from '../../graphql/Access.ts';
import type { Context, ProjectContext } from '../../graphql/Context.ts';
import { connectionType, PagingArgs, type Connection } from '../../graphql/paging.ts';
import { Job } from '../../jobs/jobTypes.ts';
import { pairUp } from '../edits/pairUp.ts';
import { MoveTopicsArgs } from '../edits/TopicEditResolver.ts';
import { topicParents } from '../edits/topicParents.ts';
import { listTopics, ofProject, SUGGESTED } from '../listTopics.ts';
import { startOnce } from '../startOnce.ts';
import { loadTopic } from '../topicLoaders.ts';
import { Hierarchy, Topic } from '../topicTypes.ts';
import { suggestionDismissal } from './suggestionDismissal.ts';
import { suggestJob } from './suggestJob.ts';

@ObjectType({ description: 'A move that would follow from the corrections of other pages.' })
class MoveSuggestion {
  @Field(() => Topic)
  topic(@Root() topic: TopicRow): TopicRow {
    return topic;
  }

  @Field(() => Topic, { description: 'The parent that it would get.' })
  async parent(
    @Root() { suggestedParentId }: TopicRow,
    @Ctx() { workspace }: Context,
  ): Promise<TopicRow | undefined> {
    return suggestedParentId ? loadTopic(workspace, suggestedParentId) : undefined;
  }
}

const MoveSuggestionConnection = connectionType(MoveSuggestion);

@Resolver(() => Hierarchy)
export class SuggestionResolver {
  @Access('EDITOR')
  @Mutation(() => Job, {
    description:
      'Learns from the corrections, and fills `suggestions`. If that is under way, answers with that job.',
  })
  suggestMoves(
    @Arg('projectId', () => ID) _projectId: string,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startOnce(context, suggestJob);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Turns moves down: they are not suggested again, nor made by inference.',
  })
  dismissSuggestions(
    @Args(() => MoveTopicsArgs) args: MoveTopicsArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(
      context,
      suggestionDismissal,
      { ...pairUp(args.pageIds, args.parentPageIds), dismissed: true },
      args,
    );
  }

  @FieldResolver(() => MoveSuggestionConnection, {
    description:
      'The moves that `suggestMoves` last found, and that are still open. `moveTopics` accepts them.',
  })
  suggestions(
    @Root() { projectId }: HierarchyRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<TopicRow>> {
    return listTopics(workspace.prisma, [ofProject(projectId), SUGGESTED], args);
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description: 'The `seq` of the last correction, if `suggestions` has yet to learn from it.',
  })
  async unlearnedSeq(
    @Root() { projectId, learnedSeq }: HierarchyRow,
    @Ctx() { workspace }: Context,
  ): Promise<number | undefined> {
    const correction = await workspace.prisma.change.findFirst({
      where: { projectId, seq: { gt: learnedSeq }, kind: topicParents.name },
      orderBy: { seq: 'desc' },
      select: { seq: true },
    });
    return correction?.seq;
  }
}
