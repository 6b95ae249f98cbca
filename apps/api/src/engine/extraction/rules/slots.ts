import { InputError } from '../../InputError.ts';
import { COLUMN_TYPES } from '../../reading/index.ts';
import type { SlotType } from '../../values/SlotType.ts';
import type { Rule, Slot } from './Rule.ts';

/** Every slot at every depth, each before its parts. */
export function allSlots({ slots }: Pick<Rule, 'slots'>): Slot[] {
  return slots.flatMap((slot) => [slot, ...allSlots({ slots: slot.parts })]);
}

/** The slots from left to right, a drilled slot replaced by its parts. Folded ones are included. */
export function visibleSlots({ slots }: Pick<Rule, 'slots'>): Slot[] {
  return slots.flatMap((slot) => (slot.drilled ? visibleSlots({ slots: slot.parts }) : [slot]));
}

/** The slots that are extracted, in the order of their columns. */
export function selectedSlots(rule: Pick<Rule, 'slots'>): Slot[] {
  return standardFirst(visibleSlots(rule).filter(({ selected }) => selected));
}

const STANDARD_ORDER = Object.keys(COLUMN_TYPES);

/** Standard columns come first, in their own order. The site's own keep theirs. */
export function standardFirst<Column extends Pick<Slot, 'role'>>(columns: Column[]): Column[] {
  const rankOf = ({ role }: Column): number => (role ? STANDARD_ORDER.indexOf(role) : STANDARD_ORDER.length);
  return columns.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export function isStandard({ places }: Pick<Slot, 'places'>): boolean {
  return places[0]?.kind === 'standard';
}

/** Whether a slot is only on offer from a script, and so says nothing of its records. */
export function isSpare(slot: Slot): boolean {
  return slot.places[0]?.kind === 'script' && selectedSlots({ slots: [slot] }).length === 0;
}

export function findSlot(
  rule: Pick<Rule, 'slots'>,
  slotId: string,
): { slot: Slot; parent: Slot | null } | undefined {
  const slots = allSlots(rule);
  const slot = slots.find(({ id }) => id === slotId);
  return slot && { slot, parent: slots.find(({ parts }) => parts.includes(slot)) ?? null };
}

export function requireSlot(rule: Rule, slotId: string): Slot {
  const found = findSlot(rule, slotId);
  if (!found) throw new InputError(`The rule "${rule.name}" has no slot "${slotId}".`);
  return found.slot;
}

/** A copy of the rule in which one slot has the given changes. */
export function withSlot(rule: Rule, slotId: string, changes: Partial<Slot>): Rule {
  const target = requireSlot(rule, slotId);
  const rewrite = (slot: Slot): Slot =>
    slot === target ? { ...slot, ...changes } : { ...slot, parts: slot.parts.map(rewrite) };
  return { ...rule, slots: rule.slots.map(rewrite) };
}

export function selectSlot(rule: Rule, slotId: string, selected: boolean): Rule {
  return withSlot(rule, slotId, { selected });
}

export function typeSlot(rule: Rule, slotId: string, type: SlotType): Rule {
  return withSlot(rule, slotId, { type });
}

/** Shows a drilled slot whole again, selected if any part was. Its parts are kept for the next drill down. */
export function rollUp(rule: Rule, slotId: string): Rule {
  const { drilled, parts } = requireSlot(rule, slotId);
  if (!drilled) {
    throw new InputError('This slot has not been drilled down, so there is nothing to roll up.');
  }
  return withSlot(rule, slotId, {
    drilled: false,
    selected: visibleSlots({ slots: parts }).some(({ selected }) => selected),
  });
}
