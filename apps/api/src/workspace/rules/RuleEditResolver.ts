import { Args, ArgsType, Ctx, Field, ID, Mutation, Resolver } from 'type-graphql';
import type { ChangeRow } from '../../database/rows.ts';
import type { SlotType as TypeName } from '../../engine/values/SlotType.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { Change } from '../changes/Change.ts';
import { checkName } from '../checkName.ts';
import { Access } from '../graphql/Access.ts';
import type { ProjectContext } from '../graphql/Context.ts';
import { EditArgs } from '../graphql/operationArgs.ts';
import { ruleName, ruleStatus } from './ruleEdits.ts';
import { SlotType } from './ruleTypes.ts';
import { rollUpSlot, slotDrill } from './slotDrill.ts';
import { slotName, slotSelection, slotsSelection } from './slotEdits.ts';
import { splitSlotId } from './slotIds.ts';
import { checkLocale, ruleLocale, slotTyping } from './slotTyping.ts';

@ArgsType()
class SlotArgs extends EditArgs {
  @Field(() => ID)
  slotId!: string;
}

@ArgsType()
class NameSlotArgs extends SlotArgs {
  @Field(() => String, { description: 'An empty name clears the one that it has.' })
  name!: string;
}

@ArgsType()
class SelectSlotArgs extends SlotArgs {
  @Field(() => Boolean)
  selected!: boolean;
}

@ArgsType()
class SelectSlotsArgs extends EditArgs {
  @Field(() => [ID], { description: 'Slots of one rule.' })
  slotIds!: string[];

  @Field(() => Boolean)
  selected!: boolean;
}

@ArgsType()
class TypeSlotArgs extends SlotArgs {
  @Field(() => SlotType)
  type!: TypeName;
}

@ArgsType()
export class RuleArgs extends EditArgs {
  @Field(() => ID)
  ruleId!: string;
}

@ArgsType()
class RenameRuleArgs extends RuleArgs {
  @Field(() => String)
  name!: string;
}

@ArgsType()
class LocaleArgs extends RuleArgs {
  @Field(() => String, {
    nullable: true,
    description: 'A language tag, such as `en-GB`. Null is each page’s own.',
  })
  locale?: string | null;
}

@Resolver()
export class RuleEditResolver {
  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Splits a slot by the next encoding that divides its values.' })
  drillDown(@Args(() => SlotArgs) args: SlotArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return applyEdit(context, slotDrill, { slotId: args.slotId, drilled: true }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Joins a drilled slot again. Give that slot, or one of its parts.' })
  rollUp(@Args(() => SlotArgs) args: SlotArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return rollUpSlot(context, args.slotId, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Names a slot, which selects it for extraction.' })
  nameSlot(@Args(() => NameSlotArgs) args: NameSlotArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    const name = args.name.trim() ? checkName(args.name, 'column') : null;
    return applyEdit(context, slotName, { slotId: args.slotId, name }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Selects a slot for extraction, or leaves it out.' })
  selectSlot(
    @Args(() => SelectSlotArgs) args: SelectSlotArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, slotSelection, { slotId: args.slotId, selected: args.selected }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Selects several slots, or leaves them out, as one change.' })
  selectSlots(
    @Args(() => SelectSlotsArgs) args: SelectSlotsArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    const slotIds = [...new Set(args.slotIds)];
    const { ruleId } = splitSlotId(slotIds[0]);
    return applyEdit(context, slotsSelection, { ruleId, slotIds, selected: args.selected }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Says what a slot’s text is to be read as. The text itself is kept.',
  })
  typeSlot(@Args(() => TypeSlotArgs) args: TypeSlotArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return applyEdit(context, slotTyping, { slotId: args.slotId, type: args.type }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Says which locale a rule’s numbers and dates are written in.' })
  setRuleLocale(
    @Args(() => LocaleArgs) args: LocaleArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, ruleLocale, { ruleId: args.ruleId, locale: checkLocale(args.locale) }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Gives a rule another name.' })
  renameRule(
    @Args(() => RenameRuleArgs) args: RenameRuleArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, ruleName, { ruleId: args.ruleId, name: checkName(args.name, 'rule') }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Makes a proposed or deleted rule one of the project’s.' })
  acceptRule(@Args(() => RuleArgs) args: RuleArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return applyEdit(context, ruleStatus, { ruleId: args.ruleId, status: 'ACTIVE' }, args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Deletes a rule. Undoing this brings it back, with its records.' })
  deleteRule(@Args(() => RuleArgs) args: RuleArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return applyEdit(context, ruleStatus, { ruleId: args.ruleId, status: 'DELETED' }, args);
  }
}
