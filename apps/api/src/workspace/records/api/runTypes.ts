import { GraphQLJSON } from 'graphql-scalars';
import {
  Arg,
  Args,
  Ctx,
  Field,
  GraphQLISODateTime,
  ID,
  Int,
  ObjectType,
  registerEnumType,
  Root,
} from 'type-graphql';
import { RecordDifferenceKind, RunScope, type PageRow, type RunRow } from '../../../database/rows.ts';
import type { Context } from '../../graphql/Context.ts';
import { connectionType, PagingArgs, type Connection } from '../../graphql/paging.ts';
import { loadPage } from '../../pages/pageLoaders.ts';
import { Page } from '../../pages/pageTypes.ts';
import { listDifferences, type ShownDifference } from '../query/listDifferences.ts';
import { isOutdated } from '../runs/isOutdated.ts';
import { columnsOfRun } from '../storage/RunColumn.ts';
import { Column } from './recordTypes.ts';

registerEnumType(RunScope, { name: 'RunScope', description: 'Which of a project’s pages a rule is run on.' });
registerEnumType(RecordDifferenceKind, {
  name: 'RecordDifferenceKind',
  description: 'What became of a record in a run.',
});

@ObjectType({ description: 'How a record differs from the run before.' })
class RecordDifference {
  @Field(() => RecordDifferenceKind)
  kind!: RecordDifferenceKind;

  @Field(() => ID)
  recordId!: string;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'What the site said before, as in `Record.values`. Null if it was added.',
  })
  before!: unknown;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'What the site says in this run, as in `Record.values`. Null if it was removed.',
  })
  after!: unknown;

  @Field(() => Page)
  page(@Root() { pageId }: ShownDifference, @Ctx() { workspace }: Context): Promise<PageRow | undefined> {
    return loadPage(workspace, pageId);
  }
}

const RecordDifferenceConnection = connectionType(RecordDifference);

@ObjectType({ description: 'One pass of a rule over a project’s pages.' })
export class Run {
  @Field(() => ID)
  id!: string;

  @Field(() => Int, { description: 'A rule’s runs count from 1.' })
  number!: number;

  @Field(() => RunScope)
  scope!: RunScope;

  @Field(() => GraphQLISODateTime)
  finishedAt!: Date;

  @Field(() => Int, {
    description: 'How many records it found, with those that arrived before the next run.',
  })
  recordCount!: number;

  @Field(() => Int, { description: 'How many records the run before did not find.' })
  addedCount!: number;

  @Field(() => Int, { description: 'How many records have another text on the site than in the run before.' })
  changedCount!: number;

  @Field(() => Int)
  removedCount!: number;

  @Field(() => Int, { description: 'How often records have arrived or been overridden since it finished.' })
  amendmentCount!: number;

  @Field(() => [Column], { description: 'The slots that were selected, left to right.' })
  columns(@Root() run: RunRow): Column[] {
    return columnsOfRun(run);
  }

  @Field(() => Boolean, { description: 'Whether the rule or the project’s pages have changed since.' })
  outdated(@Root() run: RunRow, @Ctx() { workspace }: Context): Promise<boolean> {
    return isOutdated(workspace.prisma, run);
  }

  @Field(() => RecordDifferenceConnection, {
    description: 'In the order of the pages. A rule’s first run has none.',
  })
  differences(
    @Root() run: RunRow,
    @Args(() => PagingArgs) paging: PagingArgs,
    @Arg('kind', () => RecordDifferenceKind, { nullable: true })
    kind: RecordDifferenceKind | null | undefined,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<ShownDifference>> {
    return listDifferences(workspace.prisma, run, kind ?? undefined, paging);
  }
}

export const RunConnection = connectionType(Run);
