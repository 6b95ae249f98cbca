import { cached } from '../../collections.ts';
import { matchesIn } from '../../matchesIn.ts';
import { CURRENCY } from '../../values/currencies.ts';
import { magnitudeIn } from '../../values/magnitudes.ts';
import { readMoney } from '../../values/readMoney.ts';
import type { Parsed } from '../Answer.ts';
import { JOINT, type Line } from '../page/linesOf.ts';
import { pieceAt, type PageView, type Spot } from '../page/PageView.ts';

/** A sum of money that a page shows. */
export interface Amount extends Spot {
  /** Whether it has a currency's sign or code beside it. */
  hasSign: boolean;
  /** What abridges it, such as "k" or " million". */
  magnitude: string;
  /** The amount after the dash, if this one opens a range. */
  upTo?: Amount;
}

/** Signs that tell an amount from other numbers, though they are not turned into a currency's code. */
const LOCAL_SIGNS =
  'р тг kn Kn din Fr(?=\\.) SFr Dhs Ksh S/ [Ee]uros? ر\\.س د\\.إ ريال درهم جنيه تومان'.replaceAll(' ', '|');
const SIGN = String.raw`(?:(?<!\p{L})(?:[A-Z]{2} (?=\$))?(?:${CURRENCY}|(?:${LOCAL_SIGNS})\.?)(?!\p{L})|[\p{Sc}円元원])`;
const LOCAL_SIGN = new RegExp(`(?<!\\p{L})(?:${LOCAL_SIGNS})(?!\\p{L})`, 'u');
const SIGN_BEFORE = new RegExp(String.raw`${SIGN}\s?$`, 'u');
const SIGN_AFTER = new RegExp(String.raw`^(?:[.,:][-–])?\s?${SIGN}`, 'u');
/** Cents may stand in an element of their own, and the sign may take the place of the decimal mark: "12€99". */
const NUMERAL = new RegExp(
  String.raw`\d+(?:(?:[.,'’]| (?=\d{3}(?!\d)))\d+)*(?:(?:${JOINT}|€| ?[.,] ?)\d\d(?![\d.,]*\d|\s?%))?`,
  'g',
);
const RANGE = /^\s?(?:[-–—~〜]|to|bis|à|a|tot|till|до)\s?$/;
const LONGEST_SIGN = 6;
const LONGEST_MAGNITUDE = 24;
/** A minus touches what follows it, and a hyphen also what comes before. */
const MINUS = /(?:^|[\s(:])[-−]$/;

const BEFORE_CENTS = new RegExp(String.raw`(?<=\d)(?:${JOINT}| ?[.,] | [.,])(?=\d\d(?!\d))`);

const amounts = new WeakMap<PageView, Amount[]>();

/** The numbers in a page's short lines that have a currency beside them, or that stand alone and so may be money. */
export function amountsOf(page: PageView): Amount[] {
  return cached(amounts, page, () => findAmounts(page));
}

export function findAmounts(page: PageView): Amount[] {
  const found: Amount[] = [];
  for (const line of page.statements) if (/\d/.test(line.text)) found.push(...amountsIn(page, line));
  return found;
}

function amountsIn(page: PageView, line: Line): Amount[] {
  const { text } = line;
  const found: Amount[] = [];
  let taken = 0;
  for (const { index, 0: numeral } of matchesIn(text, NUMERAL)) {
    const magnitude = magnitudeAt(page, line, index + numeral.length);
    const after = index + numeral.length + magnitude.length;
    const written = SIGN_BEFORE.exec(text.slice(Math.max(taken, index - LONGEST_SIGN), index))?.[0] ?? '';
    // In "Reno, US" beside "$50", the country is no part of the sign.
    const isApart = /^[A-Z]{2} /.test(written) && line.starts.includes(index - written.length + 'US '.length);
    const signBefore = isApart ? written.slice('US '.length) : written;
    const rest = text.slice(after, after + LONGEST_SIGN + 3);
    const stop = magnitude && rest.startsWith('.') && SIGN_AFTER.test(rest.slice(1)) ? '.' : '';
    const following = stop + (SIGN_AFTER.exec(rest.slice(stop.length))?.[0] ?? '');
    // A sign between two numbers goes with the second if it touches it, or if the first has its own.
    const next = text.slice(after + following.length);
    const signAfter =
      (/^\d/.test(next) && (signBefore || following.startsWith(' '))) ||
      (signBefore && /^\s?\d/.test(next) && !/[A-Z]{3}/.test(following))
        ? ''
        : following;
    const hasSign = signBefore !== '' || signAfter !== '' || numeral.includes('€');
    const piece = pieceAt(line, index);
    const isAlone =
      /^k?$/i.test(magnitude) &&
      line.starts[piece] === index &&
      text
        .slice(after, Math.max(after, line.starts.at(piece + 1) ?? text.length))
        .replace(/[.,:][-–]/, '')
        .trim() === '';
    const opensRange = /^\s?[-–—]\s?\d/.test(text.slice(after));
    const closesRange = found.at(-1)?.hasSign === true && RANGE.test(text.slice(taken, index));
    if (!hasSign && !isAlone && !opensRange && !closesRange) continue;
    if (/^\s?%/.test(text.slice(after))) continue;
    const start = index - signBefore.length;
    const previous = found.at(-1);
    const isUpperEnd = previous && RANGE.test(text.slice(taken, start)) && (previous.hasSign || hasSign);
    const minus =
      !isUpperEnd && start > taken && MINUS.test(text.slice(Math.max(0, start - 2), start)) ? 1 : 0;
    const amount: Amount = Object.assign(page.spotIn(line, start - minus, after + signAfter.length), {
      hasSign,
      magnitude,
    });
    if (isUpperEnd) {
      previous.upTo = amount;
      previous.hasSign = true;
    } else {
      found.push(amount);
    }
    taken = amount.end;
  }
  return found;
}

/** A letter that stands apart, in an element of its own, is more likely a size. */
function magnitudeAt({ setting }: PageView, line: Line, at: number): string {
  const magnitude = magnitudeIn(line.text.slice(at, at + LONGEST_MAGNITUDE), setting.locale);
  return /^\s[a-z]$/i.test(magnitude) && line.starts.includes(at + 1) ? '' : magnitude;
}

/** "$80–120k" abridges both ends, and "$800–1.2k" only the upper one. */
function withSharedMagnitude({ line, start, end, magnitude, upTo }: Amount): string {
  const text = line.text.slice(start, end);
  const whole = (own: string): number => Number(/\d+(?:[., ]\d{3}(?!\d))*/.exec(own)?.[0].replace(/\D/g, ''));
  if (magnitude || !upTo?.magnitude || whole(text) > whole(upTo.text)) return text;
  return text.replace(/\d(?=\D*$)/, (digit) => digit + upTo.magnitude);
}

/** Reads an amount as it is shown. One end of a range may leave its currency and its magnitude to the other. */
export function parseAmount({ setting }: PageView, amount: Amount): Parsed {
  const { upTo } = amount;
  const text = withSharedMagnitude(amount)
    .replace(BEFORE_CENTS, (_, at: number, all: string) => (all.slice(0, at).includes('.') ? ',' : '.'))
    .replaceAll(JOINT, ' ');
  const parsed = parseMoney(text, setting.locale);
  const currency = parsed.currency ?? (upTo && parseMoney(upTo.text, setting.locale).currency);
  return Object.assign(parsed, { currency });
}

export function parseMoney(text: string, locale: string | null): Parsed {
  const reading = readMoney(text, { locale });
  const sign = LOCAL_SIGN.exec(text)?.[0];
  return reading.value === null
    ? { value: null, text, flag: `“${text}” ${reading.flag}.` }
    : { currency: reading.currency ?? sign, value: reading.value, text };
}
