import { GraphQLJSON } from 'graphql-scalars';
import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';

const SLOT = 'A slot’s key, name or id.';

/** These two describe the arguments here, and in each project's own endpoint. */
export const TESTS = {
  eq: 'Exactly this value.',
  ne: 'Any other value, or none.',
  lt: 'Less, or earlier.',
  lte: 'At most.',
  gt: 'Greater, or later.',
  gte: 'At least.',
  in: 'Any of these values.',
  contains: 'Its text holds this, whatever the case and accents.',
  startsWith: 'Its text begins with this, whatever the case and accents.',
  currency: 'Money in this currency.',
  empty: 'Whether it has no value. A flagged text has none.',
  flagged: 'Whether its text could not be read as its type.',
};

export const FILTERS = {
  where: 'Conditions that must all hold.',
  search: 'Words that must each be in some slot.',
  topicPageId: 'Only those in this topic’s subtree.',
  addedSince: 'The id of a run. Only those that it did not find.',
  changedSince: 'The id of a run. Only those added or changed after it.',
  skip: 'How many to pass over. `after` is quicker, and stable.',
};

function Comparison(description: string): PropertyDecorator {
  return Field(() => GraphQLJSON, { nullable: true, description });
}

@InputType({
  description:
    'Tests of one slot, which must all hold. A list passes if one of its items does. A date is ISO 8601, and with no time stands for its whole day.',
})
class RecordCondition {
  @Field(() => String, { description: SLOT })
  slot!: string;

  @Comparison(TESTS.eq)
  eq?: unknown;

  @Comparison(TESTS.ne)
  ne?: unknown;

  @Field(() => [GraphQLJSON], { nullable: true, description: TESTS.in })
  in?: unknown[];

  @Comparison(TESTS.lt)
  lt?: unknown;

  @Comparison(TESTS.lte)
  lte?: unknown;

  @Comparison(TESTS.gt)
  gt?: unknown;

  @Comparison(TESTS.gte)
  gte?: unknown;

  @Field(() => String, { nullable: true, description: TESTS.contains })
  contains?: string;

  @Field(() => String, {
    nullable: true,
    description: TESTS.startsWith,
  })
  startsWith?: string;

  @Field(() => String, { nullable: true, description: TESTS.currency })
  currency?: string;

  @Field(() => Boolean, { nullable: true, description: TESTS.empty })
  empty?: boolean;

  @Field(() => Boolean, { nullable: true, description: TESTS.flagged })
  flagged?: boolean;
}

@InputType({ description: 'Records that lack the value come last, and a list goes by its first item.' })
class RecordOrder {
  @Field(() => String, { description: SLOT })
  slot!: string;

  @Field(() => Boolean, { nullable: true })
  descending?: boolean;
}

@ArgsType()
export class FilterArgs {
  @Field(() => [RecordCondition], { nullable: true, description: FILTERS.where })
  where?: RecordCondition[];

  @Field(() => String, { nullable: true, description: FILTERS.search })
  search?: string;

  @Field(() => ID, { nullable: true, description: FILTERS.topicPageId })
  topicPageId?: string;

  @Field(() => ID, { nullable: true, description: FILTERS.addedSince })
  addedSince?: string;

  @Field(() => ID, { nullable: true, description: FILTERS.changedSince })
  changedSince?: string;
}

@ArgsType()
export class ViewArgs extends FilterArgs {
  @Field(() => RecordOrder, { nullable: true, description: 'By default, the order of the pages.' })
  orderBy?: RecordOrder;
}

@ArgsType()
export class RecordsArgs extends ViewArgs {
  @Field(() => Int, { nullable: true, description: FILTERS.skip })
  skip?: number | null;
}
