import {
  Args,
  Ctx,
  Field,
  FieldResolver,
  GraphQLISODateTime,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { ChangeRow, RuleRow } from '../../../database/rows.ts';
import { Change } from '../../changes/Change.ts';
import { Access } from '../../graphql/Access.ts';
import type { Context, ProjectContext } from '../../graphql/Context.ts';
import { OF_RULE, RuleChange } from '../../rules/ruleChangeTypes.ts';
import { RuleArgs } from '../../rules/RuleEditResolver.ts';
import { Rule } from '../../rules/ruleTypes.ts';
import { layoutChangesOf } from '../layout/layoutChangesOf.ts';
import { acceptRepairs } from '../layout/ruleRepair.ts';

@ObjectType({ implements: OF_RULE, description: 'A run was held back: see the rule’s `layoutChange`.' })
export class LayoutChanged extends RuleChange {}

@ObjectType({ implements: OF_RULE, description: 'A rule’s repair was accepted, or taken back.' })
export class RuleRepaired extends RuleChange {}

@ObjectType({ description: 'What a column reads in the first records of the changed pages.' })
class RepairedColumn {
  @Field(() => String)
  header!: string;

  @Field(() => Boolean, { description: 'Whether the repair finds it anew.' })
  repaired!: boolean;

  @Field(() => [String], { description: 'In the last good run.' })
  before!: string[];

  @Field(() => [String], { description: 'By the rule as it stands.' })
  broken!: string[];

  @Field(() => [String], { description: 'By the repaired rule.' })
  after!: string[];
}

@ObjectType({ description: 'A rule for the new layout, with the same slots, names and types.' })
class Repair {
  @Field(() => [RepairedColumn])
  columns!: RepairedColumn[];

  @Field(() => [String], { description: 'What would still be wrong, and which values would be lost.' })
  symptoms!: string[];

  @Field(() => Boolean, { description: 'Whether it mends only one of a list’s rule and its linked pages’.' })
  partial!: boolean;
}

@ObjectType({
  description:
    'A rule, or the one that it follows, no longer fits its pages. The last good records are kept.',
})
class LayoutChange {
  @Field(() => GraphQLISODateTime)
  noticedAt!: Date;

  @Field(() => [String], { description: 'What is wrong, in sentences.' })
  symptoms!: string[];

  @Field(() => Boolean, {
    description: 'Whether the rule has been edited since. Run it, to have it checked again.',
  })
  outdated!: boolean;

  @Field(() => Repair, { nullable: true, description: 'Null if none was found, or if this is `outdated`.' })
  repair!: Repair | null;
}

@Resolver(() => Rule)
export class LayoutResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description:
      'Accepts the repair in a rule’s `layoutChange`, also for the rule that it follows. Run the rule afterwards.',
  })
  acceptRepair(@Args(() => RuleArgs) args: RuleArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return acceptRepairs(context, args.ruleId, args);
  }

  @FieldResolver(() => LayoutChange, { nullable: true, description: 'Null while it fits its pages.' })
  async layoutChange(@Root() rule: RuleRow, @Ctx() { workspace }: Context): Promise<LayoutChange | null> {
    const changes = await layoutChangesOf(workspace.prisma, rule);
    if (changes.length === 0) return null;
    const inWords = (lists: (typeof changes)[number]['symptoms'][]): string[] =>
      lists.flatMap((symptoms, index) => {
        const where = changes[index].ruleId === rule.id ? '' : 'On the linked pages: ';
        return symptoms.map(({ message }) => where + message);
      });
    const repair = {
      columns: changes.flatMap(({ repair }) => repair?.columns ?? []),
      symptoms: inWords(changes.map(({ repair, symptoms }) => repair?.symptoms ?? symptoms)),
      partial: changes.some(({ repair }) => !repair),
    };
    const hasRepair = changes.some(({ repair }) => repair);
    return {
      noticedAt: changes[0].noticedAt,
      symptoms: inWords(changes.map(({ symptoms }) => symptoms)),
      outdated: !hasRepair && changes.some(({ outdated }) => outdated),
      repair: hasRepair ? repair : null,
    };
  }
}
