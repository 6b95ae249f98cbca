import type { NeededSlotsQuery } from '../../generated/operations.ts';

type Rules = NonNullable<NeededSlotsQuery['project']>['rules'];

/** Why a column may not be hidden, if it may not. One that is read from a linked page belongs to another rule. */
export function whyNeeded(slotId: string, rules: Rules): string | undefined {
  if (rules.some(({ linkSlot }) => linkSlot?.id === slotId))
    return 'its rule follows this link. Stop following it in “Rule settings” first.';
  if (rules.some(({ recordKey }) => !recordKey.suggested && recordKey.slots.some(({ id }) => id === slotId)))
    return 'it is part of its rule’s key. Choose another key in “Rule settings” first.';
  return undefined;
}
