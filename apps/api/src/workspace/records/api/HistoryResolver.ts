import { GraphQLJSON } from 'graphql-scalars';
import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  GraphQLISODateTime,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { RecordDifferenceKind, type RuleRow } from '../../../database/rows.ts';
import type { TableFormat as FormatName } from '../../../tables/writeTable.ts';
import type { Context } from '../../graphql/Context.ts';
import { connectionType, paginate, PagingArgs, type Connection } from '../../graphql/paging.ts';
import { Rule } from '../../rules/ruleTypes.ts';
import { changesPath } from '../history/changesPath.ts';
import { readChanges, type RecordChange } from '../history/readChanges.ts';
import type { ShownRecord } from '../query/ShownRecord.ts';
import { valuesByKey, type RunColumn } from '../storage/RunColumn.ts';
import { TableFormat } from './RecordConnection.ts';
import { Record } from './recordTypes.ts';

@ObjectType({ description: 'What the site said of a record, in a run that added, changed or removed it.' })
class RecordState {
  @Field(() => RecordDifferenceKind)
  kind!: RecordDifferenceKind;

  @Field(() => Int, { name: 'runNumber' })
  position!: number;

  @Field(() => GraphQLISODateTime, { description: 'When that run ended.' })
  at!: Date | null;

  @Field(() => GraphQLJSON, { nullable: true, description: 'As in `Record.values`. Null if it was removed.' })
  values!: object | null;

  @Field(() => GraphQLJSON, { nullable: true, description: 'The same, as the page wrote them.' })
  texts!: object | null;

  @Field(() => [String], { description: 'The keys of the columns that changed.' })
  changed!: string[];
}

const RecordStateConnection = connectionType(RecordState);

@Resolver(() => Record)
export class HistoryResolver {
  @FieldResolver(() => RecordStateConnection, { description: 'Its values over time, the latest first.' })
  async history(
    @Root() record: ShownRecord,
    @Args(() => PagingArgs) paging: PagingArgs,
    @Ctx() { workspace }: Context,
  ): Promise<Connection<RecordState>> {
    const states: RecordState[] = [];
    for await (const changes of readChanges(workspace.prisma, record, { since: 0, rowId: record.row.id }))
      states.push(...changes.map((change) => stateOf(change, record.columns)));
    states.reverse();
    return paginate(paging, {
      rows: async (take, after = Infinity) =>
        states.filter(({ position }) => position < after).slice(0, take),
      count: async () => states.length,
    });
  }

  @FieldResolver(() => String, { description: 'The path of its history as a file.' })
  historyUrl(
    @Root() { id, run }: ShownRecord,
    @Arg('format', () => TableFormat, { defaultValue: 'csv' }) format: FormatName,
  ): string {
    return changesPath(run.ruleId, { format, since: 0, record: id });
  }
}

@Resolver(() => Rule)
export class RuleChangesResolver {
  @FieldResolver(() => String, {
    description: 'The path of a file of what its runs added, changed and removed.',
  })
  changesUrl(
    @Root() rule: RuleRow,
    @Arg('format', () => TableFormat, { defaultValue: 'csv' }) format: FormatName,
    @Arg('since', () => Int, {
      defaultValue: 0,
      description: 'The number of a run. From 0, it is the whole history.',
    })
    since: number,
    @Arg('until', () => Int, { nullable: true, description: 'The number of the last run to take.' })
    until?: number | null,
  ): string {
    return changesPath(rule.id, { format, since, until: until ?? undefined });
  }
}

function stateOf({ kind, run, after, changed }: RecordChange, columns: RunColumn[]): RecordState {
  const partOf = (part: 'value' | 'text'): object | null =>
    after &&
    valuesByKey(
      columns,
      after.map((cell) => cell[part]),
    );
  return {
    kind,
    position: run.number,
    at: run.finishedAt,
    values: partOf('value'),
    texts: partOf('text'),
    changed: changed.map(({ key }) => key),
  };
}
