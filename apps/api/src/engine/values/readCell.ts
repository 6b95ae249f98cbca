import type { Value } from '../extraction/rules/Rule.ts';
import { shortened } from '../shortened.ts';
import { readValue } from './readValue.ts';
import type { Setting } from './settingOf.ts';
import type { SlotType } from './SlotType.ts';
import type { TypedCell } from './TypedCell.ts';

/** Enough of a text to know it by. */
const LONGEST_QUOTE = 60;

/** Reads a slot's text, or each text of a list. */
export function readCell(text: Value, type: SlotType, { locale, baseUrl }: Setting): TypedCell {
  if (type === 'text' || text === null) return { value: text, text };
  const items = Array.isArray(text) ? text : [text];
  const readings = items.map((item) => readValue(item, type, locale, baseUrl));
  const currencies = new Set(
    readings.flatMap((reading) => (reading.value !== null && reading.currency) || []),
  );
  const flags = readings.flatMap((reading, index) =>
    reading.value === null ? `${quoted(items[index])} ${reading.flag}.` : [],
  );
  if (currencies.size > 1) flags.push('The amounts are in different currencies.');
  const values = readings.map(({ value }) => value);
  return {
    value: Array.isArray(text) ? values : values[0],
    text,
    ...(currencies.size === 1 && { currency: [...currencies][0] }),
    ...(flags.length > 0 && { flag: flags[0] }),
  };
}

function quoted(text: string): string {
  return `“${shortened(text, LONGEST_QUOTE)}”`;
}
