import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, Resolver } from 'type-graphql';
import type { TopicRow } from '../../../database/rows.ts';
import { Access } from '../../graphql/Access.ts';
import type { ProjectContext } from '../../graphql/Context.ts';
import { loadTopic } from '../topicLoaders.ts';
import { Topic } from '../topicTypes.ts';
import { claimTopic, releaseTopic } from './claims.ts';

@ArgsType()
class ClaimReviewArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => [ID], { nullable: true, description: 'Pages that you do not want to be given.' })
  skippedPageIds?: string[] | null;
}

@Resolver()
export class ReviewResolver {
  @Access('EDITOR')
  @Mutation(() => Topic, {
    nullable: true,
    description:
      'The unpinned topic with the highest (1 − confidence) × subtree size, which no one else is given for three ' +
      'minutes. Asked again, it renews that until you pin or skip the topic. Null when none is left.',
  })
  claimReview(
    @Args(() => ClaimReviewArgs) args: ClaimReviewArgs,
    @Ctx() context: ProjectContext,
  ): Promise<TopicRow | undefined> {
    return claimTopic(context, args.skippedPageIds ?? []);
  }

  @Access('EDITOR')
  @Mutation(() => Topic, {
    nullable: true,
    description: 'Gives back the topic that you were reviewing, if any.',
  })
  async releaseReview(
    @Arg('projectId', () => ID) _projectId: string,
    @Ctx() context: ProjectContext,
  ): Promise<TopicRow | undefined> {
    const pageId = await releaseTopic(context);
    return pageId ? loadTopic(context.workspace, pageId) : undefined;
  }
}
