import { millisecondsOf } from '../../../engine/values/millisecondsOf.ts';
import type { Scalar } from '../../../engine/values/Reading.ts';
import type { SlotType } from '../../../engine/values/SlotType.ts';

/** An index entry holds 2,700 bytes. Texts that agree this far are in the order of their pages. */
const LONGEST_SORT_KEY = 200;

/** Text as it is sorted and searched: with no case and no accents, and the same whatever the database's locale. */
export function fold(text: string): string {
  const plain = /[^ -~]/.test(text) ? text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : text;
  return plain.toLowerCase();
}

export function textKey(folded: string): string {
  return folded.slice(0, LONGEST_SORT_KEY).toWellFormed();
}

/** A date is its milliseconds since 1970. */
export function numericKey(value: Scalar): number {
  return typeof value === 'string' ? millisecondsOf(value) : Number(value);
}

/** The reverse of `numericKey`. A date comes back in UTC, and with no time if that is midnight. */
export function valueOfKey(key: number, type: SlotType): Scalar {
  if (type === 'boolean') return key !== 0;
  return type === 'date' ? new Date(key).toISOString().replace(/T00:00:00\.000Z$|\.000(?=Z)/, '') : key;
}
