import { GraphQLJSON } from 'graphql-scalars';
import { Arg, Ctx, Field, Float, Int, ObjectType, Root } from 'type-graphql';
import type { TopicRow } from '../../../database/rows.ts';
import type { Context } from '../../graphql/Context.ts';
import { loadTopic } from '../../topics/topicLoaders.ts';
import { Topic } from '../../topics/topicTypes.ts';
import type { Group, Summary } from '../query/aggregates.ts';
import { findColumn } from '../query/findColumn.ts';
import { MAX_BARS, PROFILE_SAMPLE } from '../query/profiles.ts';
import type { RunColumn } from '../storage/RunColumn.ts';
import { Column } from './recordTypes.ts';

@ObjectType({ description: 'The values of a typed slot, taken together. True counts as 1.' })
export class SlotSummary {
  @Field(() => Int, { description: 'How many values there are, counting each item of a list.' })
  count!: number;

  @Field(() => Float, { nullable: true })
  sum!: number | null;

  @Field(() => Float, { nullable: true })
  average!: number | null;

  @Field(() => GraphQLJSON, { nullable: true })
  min!: unknown;

  @Field(() => GraphQLJSON, { nullable: true })
  max!: unknown;

  @Field(() => String, { nullable: true })
  currency!: string | null;

  @Field(() => Boolean, {
    description:
      'Whether the amounts are in several currencies. There is then only a count: filter by `currency` to get the rest.',
  })
  mixesCurrencies!: boolean;
}

export interface ShownGroup extends Group {
  columns: RunColumn[];
  topicPageId?: string;
}

@ObjectType({ description: 'The records that share a value, or a topic.' })
export class RecordGroup {
  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'The value or the topic path. Null for those with none.',
  })
  value!: unknown;

  @Field(() => Int)
  count!: number;

  @Field(() => Topic, { nullable: true, description: 'Only in `topicGroups`.' })
  topic(
    @Root() { topicPageId }: ShownGroup,
    @Ctx() { workspace }: Context,
  ): Promise<TopicRow | undefined> | null {
    return topicPageId ? loadTopic(workspace, topicPageId) : null;
  }

  @Field(() => SlotSummary)
  summary(@Root() group: ShownGroup, @Arg('slot', () => String) slot: string): Promise<Summary> {
    return group.summarize(findColumn(group.columns, slot));
  }
}

@ObjectType({ description: 'A range of a histogram. For a text, both ends are that text.' })
class HistogramBar {
  @Field(() => GraphQLJSON)
  from!: unknown;

  @Field(() => GraphQLJSON)
  to!: unknown;

  @Field(() => Float, { description: 'The share of the values that lie in it.' })
  share!: number;
}

@ObjectType({ description: `What a column holds, judged by a sample of about ${PROFILE_SAMPLE} records.` })
export class ColumnProfile {
  @Field(() => Column)
  column!: Column;

  @Field(() => Float, { description: 'The share of the records that have a value.' })
  fill!: number;

  @Field(() => Float, { description: 'The share of the records whose text could not be read as its type.' })
  flagged!: number;

  @Field(() => [HistogramBar], { description: `Up to ${MAX_BARS} equal ranges, or the commonest texts.` })
  bars!: HistogramBar[];
}
