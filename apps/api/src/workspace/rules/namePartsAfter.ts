import { findSlot, visibleSlots, withSlot, type Rule } from '../../engine/extraction/index.ts';

/** Suggests "size 1" and "size 2" for the parts of a slot called "size", so that a split does not lose its name. */
export function namePartsAfter(rule: Rule, slotId: string, name: string): Rule {
  const parts = visibleSlots({ slots: findSlot(rule, slotId)?.slot.parts ?? [] }).filter(
    ({ folded }) => !folded,
  );
  return parts.reduce(
    (named, { id }, index) =>
      withSlot(named, id, { suggestedName: parts.length > 1 ? `${name} ${index + 1}` : name }),
    rule,
  );
}
