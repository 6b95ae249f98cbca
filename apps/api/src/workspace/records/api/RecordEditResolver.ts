import { Args, ArgsType, Ctx, Field, ID, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { ChangeRow } from '../../../database/rows.ts';
import { applyEdit } from '../../changes/applyEdit.ts';
import { Change } from '../../changes/Change.ts';
import { Access } from '../../graphql/Access.ts';
import type { ProjectContext } from '../../graphql/Context.ts';
import { EditArgs } from '../../graphql/operationArgs.ts';
import { OF_RULE, RuleChange } from '../../rules/ruleChangeTypes.ts';
import { checkOverride, valueOverride } from '../edits/valueOverride.ts';

@ObjectType({ implements: OF_RULE, description: 'A person typed a record’s value, or put the site’s back.' })
export class ValueOverridden extends RuleChange {
  @Field(() => ID)
  recordId(@Root() { after }: ChangeRow): string {
    return valueOverride.state.parse(after).recordId;
  }
}

@ArgsType()
class ValueArgs extends EditArgs {
  @Field(() => ID)
  recordId!: string;

  @Field(() => String, { description: 'A slot’s key, name or id.' })
  slot!: string;
}

@ArgsType()
class OverrideValueArgs extends ValueArgs {
  @Field(() => [String], {
    description: 'One text, several for a list, or none. Each is read as the slot’s type.',
  })
  texts!: string[];
}

@Resolver()
export class RecordEditResolver {
  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Sets a record’s value by hand. Later runs keep it.' })
  async overrideValue(
    @Args(() => OverrideValueArgs) args: OverrideValueArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, valueOverride, await checkOverride(context, args), args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Goes back to the value that the rule reads from the site.' })
  async withdrawOverride(
    @Args(() => ValueArgs) args: ValueArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, valueOverride, await checkOverride(context, { ...args, texts: null }), args);
  }
}
