import { GraphQLJSON } from 'graphql-scalars';
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { ChangeRow, JobRow, TrialRow } from '../../database/rows.ts';
import { parseSteps } from '../../engine/steps/parseSteps.ts';
import type { StepList as ListName, Steps } from '../../engine/steps/Step.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { Change } from '../changes/Change.ts';
import { CrawlOperationArgs } from '../crawls/crawlArgs.ts';
import { crawlSteps } from '../crawls/crawlSteps.ts';
import { Crawl } from '../crawls/crawlTypes.ts';
import { stepsOf, type CrawlRow } from '../crawls/storedCrawls.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { EditArgs } from '../graphql/operationArgs.ts';
import { startJob } from '../jobs/jobs.ts';
import { Job } from '../jobs/jobTypes.ts';
import { StepList, Trial } from './stepTypes.ts';
import { lastTrial, trialJob } from './trials.ts';

@Resolver(() => Crawl)
export class StepsResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description:
      'Replaces what a crawl types, chooses and presses, from its next start. A password is set by `updateCrawl`.',
  })
  setSteps(
    @Arg('crawlId', () => ID) crawlId: string,
    @Arg('steps', () => GraphQLJSON, { description: '`{ login, main }`, as in a file of steps.' })
    steps: unknown,
    @Args(() => EditArgs) args: EditArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, crawlSteps, { crawlId, steps: parseSteps(steps) }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Takes a list of steps on the site. `Crawl.trial` then has what it saw.',
  })
  trySteps(
    @Args(() => CrawlOperationArgs) { crawlId, opId }: CrawlOperationArgs,
    @Arg('list', () => StepList) list: ListName,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startJob(context, trialJob, { crawlId, list }, { opId });
  }

  @FieldResolver(() => GraphQLJSON, { description: '`{ login, main }`, as in a file of steps.' })
  steps(@Root() crawl: CrawlRow): Steps {
    return stepsOf(crawl);
  }

  @FieldResolver(() => Trial, { nullable: true, description: 'The last one of a list.' })
  trial(
    @Root() crawl: CrawlRow,
    @Arg('list', () => StepList) list: ListName,
    @Ctx() { workspace }: Context,
  ): Promise<TrialRow | null> {
    return lastTrial(workspace.prisma, crawl, list);
  }
}
