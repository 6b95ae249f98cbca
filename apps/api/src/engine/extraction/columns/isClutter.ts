import { acts } from '../../acts.ts';
import { meaningsOf } from '../../reading/index.ts';
import { share } from '../../statistics.ts';
import { pricesIn } from '../encoding/tokenClass.ts';
import { squeeze, type Excerpt } from '../page/Excerpt.ts';
import { isStandard } from '../rules/slots.ts';
import type { Candidate } from './Candidate.ts';

const MOST = 0.7;
const CONTROL_NAMES =
  /(?:^|[\s._-])(?:btn|button|counter|pagination|wishlist|compare|quick-?(?:view|shop|add))(?![a-z-]*price)(?:$|[\s_-])/i;

/** Whether a column is a button or a counter, which is about the page and not about the thing. */
export function isControl(column: Candidate): boolean {
  if (column.attribute === 'href')
    return column.share(({ text }) => URL.parse(text) !== null && acts(text, false)) > 0.5;
  const saysLittle = column.length < 30 && (column.variety < 0.5 || /counter/i.test(column.names));
  return (
    column.share(({ text }) => meaningsOf(text).includes('buy')) > 0.5 ||
    (saysLittle &&
      !column.label &&
      (column.shareIn(/^(button|select)$/) > MOST || CONTROL_NAMES.test(column.names)))
  );
}

/** Whether a column says again what the standard columns say, or is a word or a piece of them. */
export function repeatsStandard(column: Candidate, standard: Candidate[]): boolean {
  const rows = [...column.texts.keys()].filter((row) => column.texts[row]);
  const amounts = standard.filter(({ slot }) => slot.suggestedType === 'money');
  const says = (other: Candidate, row: number): boolean => {
    const [own, theirs] = [column, other].map(({ texts }) => squeeze(texts[row]).toLowerCase());
    if (column.isAddress)
      return own.split(/[?#]/)[0] === theirs.split(/[?#]/)[0] && (own === theirs || !theirs.includes('?'));
    if (
      own === theirs ||
      (other.slot.role === 'markdown' &&
        own.length > 20 &&
        lettersOf(theirs).includes(lettersOf(own).slice(0, 40)))
    )
      return true;
    const isFact =
      isStandard(other.slot) && !/^(title|description|markdown|image)$/.test(other.slot.role ?? '');
    return (
      isFact &&
      column.values[row].every((value) => other.values[row].some((shown) => isMostlyAt(value, shown)))
    );
  };
  const isPriceTag = (row: number): boolean => {
    const own = pricesIn(column.texts[row]).map(({ start, end }) =>
      digitsOf(column.texts[row].slice(start, end)),
    );
    const known = amounts.map(({ texts }) => digitsOf(texts[row]));
    return own.length > 0 && column.texts[row].length < 80 && own.some((digits) => known.includes(digits));
  };
  return share(rows, (row) => isPriceTag(row) || standard.some((other) => says(other, row))) >= MOST;
}

/** Whether a short value lies in the element that shows a standard one, or holds little but it. */
function isMostlyAt({ page: { document }, range, text, source }: Excerpt, shown: Excerpt): boolean {
  const at = shown.range.from;
  if (source === 'markup') return false;
  const isInside =
    document.contains(at, range.from) &&
    shown.source === 'markup' &&
    document.text(at).length < shown.text.length + 25;
  return (
    isInside ||
    (at >= range.from &&
      at < range.to &&
      text.length < document.text(at).length + 20 &&
      text.includes(document.text(at)))
  );
}

function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

function lettersOf(text: string): string {
  return text.replace(/\]\([^)]*\)/g, '').replace(/[^\p{L}\d]/gu, '');
}
