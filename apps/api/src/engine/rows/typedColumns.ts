import { columnsOf, type Column } from '../extraction/rules/columns.ts';
import type { Rule, Slot } from '../extraction/rules/Rule.ts';
import { visibleSlots } from '../extraction/rules/slots.ts';

export type TypedColumn = Column & Pick<Slot, 'type' | 'multiple' | 'decimalMark'>;

export function typedColumnsOf(rule: Rule): TypedColumn[] {
  const slots = visibleSlots(rule).filter(({ selected }) => selected);
  return columnsOf(rule).map((column, index) => {
    const { type, multiple, decimalMark } = slots[index];
    return { ...column, type, multiple, ...(decimalMark && { decimalMark }) };
  });
}

export function hasTypes(columns: TypedColumn[]): boolean {
  return columns.some(({ type }) => type !== 'text');
}
