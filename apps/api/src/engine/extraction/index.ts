export { columnsOf, nameSlot, type Column } from './rules/columns.ts';
export { ENCODINGS } from './rules/Rule.ts';
export type { Cell, Encoding, FoundRecord, Row, Rule, Slot, Value } from './rules/Rule.ts';
export { allSlots, findSlot, rollUp, selectSlot, visibleSlots } from './rules/slots.ts';
