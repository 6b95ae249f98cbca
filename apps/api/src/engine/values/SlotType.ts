export const SLOT_TYPES = ['text', 'number', 'money', 'date', 'url', 'boolean', 'markdown'] as const;

/** What a slot's text is read as. A slot with several values is a list of its type. */
export type SlotType = (typeof SLOT_TYPES)[number];

/** Whether a value of this type is its text, with nothing to parse. */
export function isTextual(type: SlotType): type is 'text' | 'markdown' {
  return type === 'text' || type === 'markdown';
}
