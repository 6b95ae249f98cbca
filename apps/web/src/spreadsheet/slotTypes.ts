import {
  IconCalendar,
  IconCoin,
  IconHash,
  IconLetterCase,
  IconLink,
  IconMarkdown,
  IconToggleLeft,
  type Icon,
} from '@tabler/icons-react';
import type { SlotType } from '../generated/operations.ts';

export const SLOT_TYPES: { type: SlotType; label: string; Picture: Icon }[] = [
  { type: 'TEXT', label: 'Text', Picture: IconLetterCase },
  { type: 'NUMBER', label: 'Numbers', Picture: IconHash },
  { type: 'MONEY', label: 'Money', Picture: IconCoin },
  { type: 'DATE', label: 'Dates', Picture: IconCalendar },
  { type: 'URL', label: 'Web addresses', Picture: IconLink },
  { type: 'BOOLEAN', label: 'Yes or no', Picture: IconToggleLeft },
  { type: 'MARKDOWN', label: 'Markdown', Picture: IconMarkdown },
];

/** How to show a type, unless it is plain text. */
export function lookOf(type: SlotType): (typeof SLOT_TYPES)[number] | undefined {
  return SLOT_TYPES.find((each) => each.type === type && type !== 'TEXT');
}
