import { Args, ArgsType, Ctx, Field, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import {
  RunScope,
  type JobRow,
  type PageRow,
  type RecordRow,
  type RuleRow,
  type RunRow,
} from '../../database/rows.ts';
import { filePath } from '../filePath.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { OperationArgs } from '../graphql/operationArgs.ts';
import { PagingArgs, oldestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { startJob } from '../jobs/jobs.ts';
import { Job } from '../jobs/jobTypes.ts';
import { Page } from '../pages/pageTypes.ts';
import { Rule } from '../rules/ruleTypes.ts';
import { Column, Record, RecordConnection, Run, UnsurePage } from './recordTypes.ts';
import { runRuleJob } from './runRuleJob.ts';
import { columnsOfRun, finishedRun, isOutdated, valuesOf } from './runs.ts';
import { MOST_UNSURE, unsurePages } from './unsurePages.ts';

@ArgsType()
class RunRuleArgs extends OperationArgs {
  @Field(() => ID)
  ruleId!: string;

  @Field(() => RunScope, { nullable: true, description: 'By default, all pages.' })
  scope?: RunScope | null;
}

@Resolver(() => Rule)
export class RuleRecordsResolver {
  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Extracts records from the project’s pages, in place of the last run’s.',
  })
  runRule(@Args(() => RunRuleArgs) args: RunRuleArgs, @Ctx() context: ProjectContext): Promise<JobRow> {
    return startJob(context, runRuleJob, { ruleId: args.ruleId, scope: args.scope ?? 'ALL_PAGES' }, args);
  }

  @FieldResolver(() => Run, { nullable: true, description: 'Its last run.' })
  run(@Root() rule: RuleRow, @Ctx() { workspace }: Context): Promise<RunRow | null> {
    return finishedRun(workspace.prisma, rule.id);
  }

  @FieldResolver(() => [UnsurePage], {
    description: `Up to ${MOST_UNSURE} pages that its last run was unsure of, worst first. Training pages are left out.`,
  })
  unsurePages(@Root() rule: RuleRow, @Ctx() { workspace }: Context): Promise<UnsurePage[]> {
    return unsurePages(workspace.prisma, rule.id);
  }

  @FieldResolver(() => RecordConnection, {
    description: 'What its last run found, in the order of the pages.',
  })
  async records(
    @Root() rule: RuleRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<Record>> {
    const run = await finishedRun(prisma, rule.id);
    const keys = run ? columnsOfRun(run).map(({ key }) => key) : [];
    const where = { runId: { in: run ? [run.id] : [] }, page: { removed: false } };
    const show = (record: RecordRow): Record & Omit<RecordRow, keyof Record> => ({
      ...record,
      id: `${record.runId}:${record.position}`,
      values: Object.fromEntries(valuesOf(record, keys).map((value, index) => [keys[index], value])),
      confidences: Object.fromEntries(keys.map((key, index) => [key, record.confidences[index]])),
    });
    return paginate(args, {
      rows: async (take, after) => (await prisma.record.findMany(oldestFirst(where, take, after))).map(show),
      count: () => prisma.record.count({ where }),
    });
  }
}

@Resolver(() => Record)
export class RecordResolver {
  @FieldResolver(() => Page, { description: 'The page that it was found on.' })
  page(@Root() record: RecordRow, @Ctx() { loaders }: Context): Promise<PageRow | undefined> {
    return loaders.page.load(record.pageId);
  }
}

@Resolver(() => Run)
export class RunResolver {
  @FieldResolver(() => [Column], { description: 'The slots that were selected, left to right.' })
  columns(@Root() run: RunRow): Column[] {
    return columnsOfRun(run);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the rule or the project’s pages have changed since.',
  })
  outdated(@Root() run: RunRow, @Ctx() { workspace }: Context): Promise<boolean> {
    return isOutdated(workspace.prisma, run);
  }

  @FieldResolver(() => String, {
    description:
      'The path of its records as CSV. Add `?format=xlsx`, `json` or `jsonl`; `url=false` drops `_url`.',
  })
  downloadUrl(@Root() run: RunRow): string {
    return filePath('run', run.id);
  }
}
