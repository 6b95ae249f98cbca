import type { DecimalMark } from '../locales.ts';
import { readBoolean } from './readBoolean.ts';
import { readDate } from './readDate.ts';
import { flagged, type Reading } from './Reading.ts';
import { readMoney } from './readMoney.ts';
import { readNumber } from './readNumber.ts';
import { readUrl } from './readUrl.ts';
import { isTextual, type SlotType } from './SlotType.ts';

/** Longer text is prose that mentions a value. This also bounds the parsers' work. */
const LONGEST_VALUE = 200;

/** Reads a text as a type. What does not parse, or could be read two ways, is flagged and has no value. */
export function readValue(
  text: string,
  type: SlotType,
  locale: string | null,
  baseUrl?: string,
  decimalMark?: DecimalMark,
): Reading {
  if (isTextual(type)) return { value: text };
  if (type === 'url') return readUrl(text, baseUrl);
  if (text.length > LONGEST_VALUE) return flagged('is too long to be one value');
  if (type === 'date') return readDate(text, locale);
  if (type === 'boolean') return readBoolean(text);
  return (type === 'money' ? readMoney : readNumber)(text, { locale, decimalMark });
}
