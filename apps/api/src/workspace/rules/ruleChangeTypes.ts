import { Ctx, Field, ID, InterfaceType, ObjectType, Root } from 'type-graphql';
import { z } from 'zod';
import type { ChangeRow, RuleRow } from '../../database/rows.ts';
import { Change, typeOfChange } from '../changes/Change.ts';
import type { Context } from '../graphql/Context.ts';
import { ABOUT_SLOT } from './openSlot.ts';
import { ruleName } from './ruleEdits.ts';
import { loadRule } from './ruleLoaders.ts';
import { Rule, Slot } from './ruleTypes.ts';
import { shownSlot, type ShownSlot } from './shownSlots.ts';
import { slotName, slotSelection, slotsSelection } from './slotEdits.ts';
import { splitSlotId } from './slotIds.ts';

const ABOUT_RULE = z.union([
  z.object({ ruleId: z.string() }),
  ABOUT_SLOT.transform(({ slotId }) => splitSlotId(slotId)),
]);

@InterfaceType({ implements: Change, resolveType: typeOfChange, description: 'A change to a rule.' })
export class RuleChange extends Change {
  @Field(() => Rule, { description: 'The rule as it is now.' })
  rule(@Root() { after }: ChangeRow, @Ctx() { workspace }: Context): Promise<RuleRow | undefined> {
    return loadRule(workspace, ABOUT_RULE.parse(after).ruleId);
  }
}

@InterfaceType({
  implements: [Change, RuleChange],
  resolveType: typeOfChange,
  description: 'A change to a slot.',
})
class SlotChange extends RuleChange {
  @Field(() => Slot, {
    nullable: true,
    description: 'The slot as it is now. Null if a later alignment has lost it.',
  })
  async slot(@Root() { after }: ChangeRow, @Ctx() { workspace }: Context): Promise<ShownSlot | null> {
    const { ruleId, slotId } = splitSlotId(ABOUT_SLOT.parse(after).slotId);
    const row = await loadRule(workspace, ruleId);
    return row ? shownSlot(row, slotId) : null;
  }
}

export const OF_RULE = [Change, RuleChange];
const OF_SLOT = [...OF_RULE, SlotChange];

@ObjectType({ implements: OF_RULE, description: 'A rule was made, accepted or brought back.' })
export class RuleAdded extends RuleChange {}

@ObjectType({ implements: OF_RULE, description: 'A rule left the project’s rules.' })
export class RuleDeleted extends RuleChange {}

@ObjectType({
  implements: OF_RULE,
  description: 'A rule’s training pages changed, and it was aligned again.',
})
export class RuleTrained extends RuleChange {}

@ObjectType({ implements: OF_RULE, description: 'A rule was run, and has new records.' })
export class RuleRun extends RuleChange {}

@ObjectType({ implements: OF_RULE, description: 'A rule was given another name.' })
export class RuleRenamed extends RuleChange {
  @Field(() => String)
  name(@Root() { after }: ChangeRow): string {
    return ruleName.state.parse(after).name;
  }
}

@ObjectType()
abstract class SlotNaming extends SlotChange {
  @Field(() => Boolean, {
    description: 'Naming a slot selects it, and undoing that takes the selection back.',
  })
  selected(@Root() { after }: ChangeRow): boolean {
    return slotName.state.parse(after).selected === true;
  }
}

@ObjectType({ implements: OF_SLOT, description: 'A slot was named.' })
export class SlotNamed extends SlotNaming {
  @Field(() => String)
  name(@Root() { after }: ChangeRow): string | null {
    return slotName.state.parse(after).name;
  }
}

@ObjectType({ implements: OF_SLOT, description: 'A slot’s name was taken away.' })
export class SlotNameCleared extends SlotNaming {}

@ObjectType({ implements: OF_SLOT, description: 'A slot was selected for extraction, or left out of it.' })
export class SlotSelected extends SlotChange {
  @Field(() => Boolean)
  selected(@Root() { after }: ChangeRow): boolean {
    return slotSelection.state.parse(after).selected;
  }
}

@ObjectType({
  implements: OF_RULE,
  description: 'Several slots were selected for extraction, or left out of it.',
})
export class SlotsSelected extends RuleChange {
  @Field(() => [ID], { description: 'Those that were not so already.' })
  slotIds(@Root() { after }: ChangeRow): string[] {
    return slotsSelection.state.parse(after).slotIds;
  }

  @Field(() => Boolean)
  selected(@Root() { after }: ChangeRow): boolean {
    return slotsSelection.state.parse(after).selected;
  }
}

@ObjectType({ implements: OF_SLOT, description: 'A slot gave way to its parts.' })
export class SlotDrilledDown extends SlotChange {}

@ObjectType({ implements: OF_SLOT, description: 'A slot took the place of its parts again.' })
export class SlotRolledUp extends SlotChange {}

@ObjectType({ implements: OF_SLOT, description: 'A slot was given a type.' })
export class SlotTyped extends SlotChange {}

@ObjectType({ implements: OF_RULE, description: 'A rule’s locale, key, pages or followed link changed.' })
export class RuleConfigured extends RuleChange {}
