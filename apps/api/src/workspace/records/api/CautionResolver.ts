import {
  Ctx,
  Field,
  FieldResolver,
  GraphQLISODateTime,
  ID,
  Int,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { RuleRow } from '../../../database/rows.ts';
import type { Context } from '../../graphql/Context.ts';
import { Rule } from '../../rules/ruleTypes.ts';
import { doubtsOf } from '../query/doubtsOf.ts';
import { MAX_SET_ASIDE, setAsideOverrides } from '../query/setAsideOverrides.ts';
import { openDataset } from '../storage/Dataset.ts';

@ObjectType({ description: 'A typed value whose record has gone, or can no longer be told from others.' })
class SetAsideOverride {
  @Field(() => ID, { description: 'Give this and `slotId` to `withdrawOverride` to discard it.' })
  recordId!: string;

  @Field(() => ID)
  slotId!: string;

  @Field(() => String)
  header!: string;

  @Field(() => [String], { description: 'What was typed.' })
  texts!: string[];

  @Field(() => [String], { description: 'What the site last said of the record.' })
  recordTexts!: string[];
}

@ObjectType({ description: 'The records that come from pages in doubt, and so are as they last were.' })
class Doubts {
  @Field(() => Int)
  recordCount!: number;

  @Field(() => Int)
  pageCount!: number;

  @Field(() => GraphQLISODateTime, { description: 'The earliest `seenAt` of those pages.' })
  seenAt!: Date;
}

/** What a reader of a rule's records should know of them. */
@Resolver(() => Rule)
export class CautionResolver {
  @FieldResolver(() => [SetAsideOverride], { description: `Up to ${MAX_SET_ASIDE} that no record has now.` })
  async setAsideOverrides(@Root() rule: RuleRow, @Ctx() { workspace }: Context): Promise<SetAsideOverride[]> {
    const dataset = await openDataset(workspace.prisma, rule);
    return dataset ? setAsideOverrides(workspace.prisma, dataset) : [];
  }

  @FieldResolver(() => Doubts, { nullable: true, description: 'Null if all its records’ pages are sound.' })
  async doubts(@Root() rule: RuleRow, @Ctx() { workspace }: Context): Promise<Doubts | null> {
    const dataset = await openDataset(workspace.prisma, rule);
    return dataset && doubtsOf(workspace.prisma, dataset);
  }
}
