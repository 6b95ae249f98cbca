import type { DecimalMark } from '../locales.ts';
import { currencyIn, decimalsOf } from './currencies.ts';
import { markIfWhole } from './decimalMarks.ts';
import { powerAfter } from './magnitudes.ts';
import { readNumber, type Hints } from './readNumber.ts';
import { flagged, type Reading } from './Reading.ts';

/** Wherever these signs stand in front, a comma parts thousands and a point decimals. */
const POINTED_SIGNS = /(?<!R)\$\s?\d|[£¥₹]\s?\d/;
const THREE_AFTER_MARK = /(?<![\d.,])\d{1,3}[.,]\d{3}(?![\d.,]?\d)/;
/** Cents that are raised, or that follow the currency's sign: "229⁹⁹" and "19€99". */
const LOOSE_CENTS =
  /(?<![\d.,])(\d{1,3}(?:[.,\s]\d{3})+|\d+)(?:[.,]?([⁰¹²³⁴-⁹]{2})(?![⁰¹²³⁴-⁹])|\s?([€$£])\s?(\d\d)(?![\d%]|[.,]\d))/;
/** Pence and cents that are written by themselves. */
const SMALL_COINS = /^([^\d\p{Sc}]*\d+(?:\.\d+)?)(?:(p)|\s?¢|c)(?![\p{L}\d])/u;

/** An amount, and its currency: an ISO 4217 code where the text and the locale tell it, or else the sign as written. */
export function readMoney(text: string, hints: Hints): Reading<number> {
  if (/^\(.*\)$/.test(text)) return flagged('could be a negative amount or an aside');
  const coins = SMALL_COINS.exec(text);
  const currency = currencyIn(coins ? (coins[2] ? '£' : '$') : text, hints.locale ?? 'en');
  // "50p" is half a pound in Britain, and fifty roubles in Russia.
  if (coins && hints.locale && !hints.locale.startsWith('en'))
    return flagged('may be in pence or cents, or in whole units');
  const hasCents = currency === undefined || decimalsOf(currency) === 2;
  const plain = hasCents ? text.replace(LOOSE_CENTS, withCentsJoined) : text;
  const amount = readNumber(plain, hintsFor(plain, currency, hints), true);
  if (amount.value === null) return amount;
  const value = coins ? Number(`${amount.value}e-2`) : amount.value;
  return currency ? { value, currency } : { value };
}

function withCentsJoined(_: string, whole: string, raised?: string, sign = '', cents = ''): string {
  return `${whole}${markIfWhole(whole)}${raised?.normalize('NFKC') ?? cents}${sign}`;
}

/** Three digits after a mark are thousands in nearly every price, but decimals in that of fuel or a share. */
function hintsFor(text: string, currency: string | undefined, hints: Hints): Hints {
  const open = THREE_AFTER_MARK.exec(text);
  const { locale, decimalMark } = hints;
  if (!open || decimalMark || powerAfter(text.slice(open.index + open[0].length), locale, true)) return hints;
  const isPointed = POINTED_SIGNS.test(text);
  const ifWhole: DecimalMark = markIfWhole(open[0]);
  if ((currency && decimalsOf(currency) === 0) || (isPointed && ifWhole === '.'))
    return { locale, decimalMark: ifWhole };
  // Templates call a page English whatever it is, so that does not show a dot in a foreign price to be a point.
  const isDoubtful =
    currency && decimalsOf(currency) === 2 && !isPointed && ifWhole === ',' && locale?.startsWith('en');
  return isDoubtful ? { locale: null } : hints;
}
