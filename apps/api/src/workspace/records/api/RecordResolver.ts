import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { RuleRow } from '../../../database/rows.ts';
import { Access } from '../../graphql/Access.ts';
import type { Context, ProjectContext } from '../../graphql/Context.ts';
import { PagingArgs } from '../../graphql/paging.ts';
import { StreamOf } from '../../graphql/subscription.ts';
import { Page } from '../../pages/pageTypes.ts';
import { Rule } from '../../rules/ruleTypes.ts';
import { followRecords, RECORDS_IN_AN_EVENT } from '../query/followRecords.ts';
import { once } from '../query/once.ts';
import { findRecord, NO_RECORDS, readRecords } from '../query/readRecords.ts';
import { countRecords, select } from '../query/Selection.ts';
import type { ShownRecord } from '../query/ShownRecord.ts';
import { parseView } from '../query/View.ts';
import { openDataset } from '../storage/Dataset.ts';
import { MAX_UNSURE, unsurePages } from '../unsurePages.ts';
import { RecordConnection, type AskedRecords } from './RecordConnection.ts';
import { Record } from './recordTypes.ts';
import { FilterArgs, RecordsArgs } from './viewArgs.ts';

@ArgsType()
class FollowRecordsArgs extends FilterArgs {
  @Field(() => ID)
  ruleId!: string;

  @Field(() => String, { nullable: true, description: 'The `cursor` of the last event that you had.' })
  after?: string | null;
}

@ObjectType({ description: 'Records that were added or changed.' })
class RecordUpdate {
  @Field(() => [Record], { description: `Up to ${RECORDS_IN_AN_EVENT}, as they are now.` })
  records!: ShownRecord[];

  @Field(() => String, { description: 'Give this as `after` to go on from here, and miss nothing.' })
  cursor!: string;
}

@ObjectType({ description: 'A page on which a rule may have gone wrong.' })
class UnsurePage {
  @Field(() => Page)
  page!: Page;

  @Field(() => Float, { description: 'From 0 to 1: that of its least sure value.' })
  confidence!: number;
}

@Resolver(() => Rule)
export class RecordResolver {
  @Access('VIEWER', 'record')
  @Query(() => Record, { nullable: true, description: 'A record. Null if its rule no longer finds it.' })
  record(@Arg('id', () => ID) id: string, @Ctx() context: ProjectContext): Promise<ShownRecord | undefined> {
    return findRecord(context.workspace.prisma, context.projectId, id);
  }

  @FieldResolver(() => RecordConnection, {
    description: 'What its last run found, and what has arrived since.',
  })
  async records(
    @Root() rule: RuleRow,
    @Args(() => PagingArgs) paging: PagingArgs,
    @Args(() => RecordsArgs) args: RecordsArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<AskedRecords> {
    const view = parseView(args);
    const dataset = await openDataset(prisma, rule);
    const selection = dataset && (await select(prisma, dataset, view));
    return {
      ruleId: rule.id,
      view,
      selection,
      part: once(async () =>
        selection ? readRecords(selection, { ...paging, skip: args.skip }) : NO_RECORDS,
      ),
      count: once(async () => (selection ? countRecords(selection) : 0)),
    };
  }

  @Access('VIEWER')
  @StreamOf(
    () => RecordUpdate,
    'A rule’s records as they are added or changed: from now, from `after`, or from the run that is named.',
    (context, args: FollowRecordsArgs, signal) =>
      followRecords(context, { ruleId: args.ruleId, view: parseView(args), cursor: args.after }, signal),
  )
  recordUpdates(
    @Root() records: ShownRecord[],
    @Args(() => FollowRecordsArgs) _args: FollowRecordsArgs,
  ): RecordUpdate {
    return { records, cursor: records[records.length - 1].cursor };
  }

  @FieldResolver(() => [UnsurePage], {
    description: `Up to ${MAX_UNSURE} pages that its last run was unsure of, worst first. Training pages are left out.`,
  })
  unsurePages(@Root() rule: RuleRow, @Ctx() { workspace }: Context): Promise<UnsurePage[]> {
    return unsurePages(workspace.prisma, rule.id);
  }
}
