import type { RuleRow } from '../../database/rows.ts';
import { columnsOf, findSlot, visibleSlots, type Slot } from '../../engine/extraction/index.ts';
import { joinSlotId, splitSlotId } from './slotIds.ts';
import { definitionOf } from './storedRules.ts';

/** A slot as clients see it. */
export interface ShownSlot extends Slot {
  row: RuleRow;
  idInRule: string;
}

function showing(row: RuleRow): (slot: Slot) => ShownSlot {
  // A selected slot with no name still has a key in the records.
  const keys = new Map(columnsOf(definitionOf(row)).map(({ slotId, key }) => [slotId, key]));
  return (slot) => ({
    ...slot,
    id: joinSlotId(row.id, slot.id),
    key: keys.get(slot.id) ?? slot.key,
    row,
    idInRule: slot.id,
  });
}

export function shownSlots(row: RuleRow): ShownSlot[] {
  return visibleSlots(definitionOf(row)).map(showing(row));
}

export function shownSlot(
  row: RuleRow,
  idInRule: string,
  which: 'slot' | 'parent' = 'slot',
): ShownSlot | null {
  const slot = findSlot(definitionOf(row), idInRule)?.[which];
  return slot ? showing(row)(slot) : null;
}

/** The column that stands for a slot now: itself, its first part, or the whole that it has been joined into. */
export function columnIdOf(row: RuleRow, id: string): string | undefined {
  const { slotId } = splitSlotId(id);
  const rule = definitionOf(row);
  const holds = (slot: Slot): boolean => findSlot({ slots: [slot] }, slotId) !== undefined;
  const parts = visibleSlots({ slots: findSlot(rule, slotId)?.slot.parts ?? [] });
  const column = visibleSlots(rule).find(holds) ?? parts.find(({ folded }) => !folded) ?? parts.at(0);
  return column && joinSlotId(row.id, column.id);
}
