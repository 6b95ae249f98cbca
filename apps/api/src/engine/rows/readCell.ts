import { cached } from '../collections.ts';
import type { Slot, Value } from '../extraction/rules/Rule.ts';
import { shortened } from '../shortened.ts';
import { currencyIn, sharedSignOf } from '../values/currencies.ts';
import { decimalMarkAmong } from '../values/decimalMarks.ts';
import { readValue } from '../values/readValue.ts';
import type { Setting } from '../values/settingOf.ts';
import { isTextual, type SlotType } from '../values/SlotType.ts';
import type { TypedCell } from './TypedCell.ts';

/** Enough of a text to know it by. */
const LONGEST_QUOTE = 60;

/** Reads a page's cells of one column, in which each value helps to tell how the others are written. */
export function readColumn(
  texts: Value[],
  { type, decimalMark: trained, currency }: Pick<Slot, 'type' | 'decimalMark' | 'currency'>,
  setting: Setting,
): TypedCell[] {
  if (type === 'date') {
    // Dates are slow to read, and a list repeats them.
    const known = new Map<Value, TypedCell>();
    return texts.map((text) => ({ ...cached(known, text, () => readCell(text, type, setting)) }));
  }
  if (type !== 'money' && type !== 'number') return texts.map((text) => readCell(text, type, setting));
  // A page in another language than the training pages has its own way. English is what templates say by default.
  const usual = setting.locale === null || setting.locale.startsWith('en') ? trained : undefined;
  const decimalMark =
    setting.decimalMark ??
    decimalMarkAmong(
      texts.flatMap((text) => text ?? []),
      type,
    ) ??
    usual;
  const own = { ...setting, decimalMark };
  const cells = texts.map((text) => readCell(text, type, own));
  return currency
    ? cells.map((cell) => (isSharedSignOf(cell, currency) ? { ...cell, currency } : cell))
    : cells;
}

/** Whether an amount has only the bare sign that a currency shares with others, such as "$". */
function isSharedSignOf({ text }: TypedCell, currency: string): boolean {
  return typeof text === 'string' && currencyIn(text, 'en') === sharedSignOf(currency);
}

/** Reads a slot's text, or each text of a list. */
export function readCell(text: Value, type: SlotType, { locale, baseUrl, decimalMark }: Setting): TypedCell {
  if (isTextual(type) || text === null) return { value: text, text };
  const items = Array.isArray(text) ? text : [text];
  const readings = items.map((item) => readValue(item, type, locale, baseUrl, decimalMark));
  const currencies = new Set<string>();
  const flags: string[] = [];
  readings.forEach((reading, index) => {
    if (reading.value === null) flags.push(`${quoted(items[index])} ${reading.flag}.`);
    else if (reading.currency) currencies.add(reading.currency);
  });
  if (currencies.size > 1) flags.push('The amounts are in different currencies.');
  const values = readings.map(({ value }) => value);
  const cell: TypedCell = { value: Array.isArray(text) ? values : values[0], text };
  if (currencies.size === 1) [cell.currency] = currencies;
  if (flags.length > 0) cell.flag = flags[0];
  return cell;
}

function quoted(text: string): string {
  return `“${shortened(text, LONGEST_QUOTE)}”`;
}
