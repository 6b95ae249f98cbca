import { isTextual } from '../values/SlotType.ts';
import { columnsOf, type Column } from '../extraction/rules/columns.ts';
import type { Rule, Slot } from '../extraction/rules/Rule.ts';
import { selectedSlots } from '../extraction/rules/slots.ts';

export type TypedColumn = Column & Pick<Slot, 'type' | 'multiple' | 'role' | 'decimalMark' | 'currency'>;

export function typedColumnsOf(rule: Rule): TypedColumn[] {
  const slots = selectedSlots(rule);
  return columnsOf(rule).map((column, index) => {
    const { type, multiple, role, decimalMark, currency } = slots[index];
    return {
      ...column,
      type,
      multiple,
      ...(role && { role }),
      ...(decimalMark && { decimalMark }),
      ...(currency && { currency }),
    };
  });
}

export function hasTypes(columns: TypedColumn[]): boolean {
  return columns.some(({ type }) => !isTextual(type));
}
