import { Args, ArgsType, Ctx, Field, ID, Int, Mutation, Resolver } from 'type-graphql';
import type { JobRow } from '../../database/rows.ts';
import type { Encoding as EncodingName } from '../../engine/extraction/index.ts';
import { Access } from '../graphql/Access.ts';
import type { ProjectContext } from '../graphql/Context.ts';
import { OperationArgs } from '../graphql/operationArgs.ts';
import { Job } from '../jobs/jobTypes.ts';
import { Encoding } from './ruleTypes.ts';
import { startDiscovery, startEnclosure, startTraining } from './startRuleJobs.ts';

@ArgsType()
class PageArgs extends OperationArgs {
  @Field(() => ID)
  pageId!: string;
}

@ArgsType()
class EncloseArgs extends PageArgs {
  @Field(() => ID, {
    nullable: true,
    description: 'The version that the offsets are in. By default, the latest.',
  })
  versionId?: string | null;

  @Field(() => Int, { description: 'The UTF-16 offset in its `html` at which the block starts.' })
  start!: number;

  @Field(() => Int, { description: 'The offset after the block’s last character.' })
  end!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'How many records the block holds. By default, this is found.',
  })
  recordCount?: number | null;

  @Field(() => Encoding, {
    nullable: true,
    description:
      'The one to align in. By default, each slot is drilled down as far as its values clearly share a build.',
  })
  encoding?: EncodingName | null;

  @Field(() => [ID], { nullable: true, description: 'Other pages of the same template, to align with.' })
  trainingPageIds?: string[] | null;
}

@ArgsType()
class TrainingPageArgs extends PageArgs {
  @Field(() => ID)
  ruleId!: string;
}

@Resolver()
export class RuleJobResolver {
  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Finds and aligns the records in a block of a page, and makes a rule of them.',
  })
  enclose(@Args(() => EncloseArgs) args: EncloseArgs, @Ctx() context: ProjectContext): Promise<JobRow> {
    return startEnclosure(context, args);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Finds the lists on a page, with no examples, and makes a rule for each.',
  })
  discoverRules(@Args(() => PageArgs) args: PageArgs, @Ctx() context: ProjectContext): Promise<JobRow> {
    return startDiscovery(context, args);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Aligns a rule again, with one more page. Slots keep their ids and names.',
  })
  addTrainingPage(
    @Args(() => TrainingPageArgs) args: TrainingPageArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startTraining(context, args, true);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Aligns a rule again, without one of the pages that were added to it.',
  })
  removeTrainingPage(
    @Args(() => TrainingPageArgs) args: TrainingPageArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startTraining(context, args, false);
  }
}
