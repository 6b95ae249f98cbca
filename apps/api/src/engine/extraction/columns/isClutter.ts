import { acts } from '../../acts.ts';
import { labelsIn, meaningsOf } from '../../reading/index.ts';
import { share } from '../../statistics.ts';
import { pricesIn } from '../encoding/tokenClass.ts';
import { squeeze, type Excerpt } from '../page/Excerpt.ts';
import { isStandard } from '../rules/slots.ts';
import { TERM_ADDRESS } from '../training/suggestName.ts';
import type { Candidate, Sighting } from './Candidate.ts';

const MOST = 0.7;
/** A shorter text may be in the main content and still be a fact of its own. */
const SHORTEST_PASSAGE = 20;
const LONGEST_TAG = 80;
const CONTROL_NAMES =
  /(?:^|[\s._-])(?:btn|button|counter|pagination|wishlist|compare|quick-?(?:view|shop|add))(?![a-z-]*price)(?:$|[\s_-])/i;

/** Whether a column is a button, a counter or the link of a tag, which is about the page and not about the thing. */
export function isControl(column: Candidate): boolean {
  if (column.attribute === 'href') {
    const buys = ({ text, value: { page, range } }: Sighting): boolean =>
      (URL.parse(text) !== null && acts(text, false)) || meaningsOf(page.text(range.from)).includes('buy');
    return column.share(buys) > 0.5 || column.share(({ text }) => TERM_ADDRESS.test(text)) > MOST;
  }
  const saysLittle = column.length < 30 && (column.variety < 0.5 || /counter/i.test(column.names));
  return (
    column.share(({ text }) => meaningsOf(text).includes('buy')) > 0.5 ||
    (saysLittle &&
      !column.label &&
      (column.shareIn(/^(button|select)$/) > MOST || CONTROL_NAMES.test(column.names)))
  );
}

/** Whether a column is the label of its neighbour, which has that as its name. */
export function isLabel(column: Candidate): boolean {
  return !column.slot.drilled && column.share(({ text }) => /^\D{1,40}[:：]$/.test(text)) > MOST;
}

/** Whether a column only ever says what an earlier one does, as when a card has a second copy for phones. */
export function repeatsEarlier(column: Candidate, columns: Candidate[]): boolean {
  const isKept = (other: Candidate): boolean => other.slot.selected && !other.slot.drilled && !other.label;
  const isSame = (other: Candidate): boolean => column.texts.every((text, row) => text === other.texts[row]);
  const isTelling = new Set(column.texts).size > 2 && column.shareIn(/^t[dh]$/) === 0;
  return isTelling && isKept(column) && columns.slice(0, columns.indexOf(column)).filter(isKept).some(isSame);
}

/** Whether a column says again what the standard columns say, or is a word or a piece of them. */
export function repeatsStandard(column: Candidate, standard: Candidate[]): boolean {
  const rows = [...column.texts.keys()].filter((row) => column.texts[row]);
  const amounts = standard.filter(({ slot }) => slot.suggestedType === 'money');
  const repeats = (row: number): boolean =>
    isPriceTag(
      column.texts[row],
      amounts.map(({ texts }) => texts[row]),
    ) || standard.some((other) => other.texts[row] !== '' && saysTheSame(column, other, row));
  return share(rows, repeats) >= MOST;
}

/** Whether a column has the site's own words for stock. They can say more than `availability`: "Only 2 left". */
export function isStockWording(column: Candidate, standard: Candidate[]): boolean {
  const availability = standard.filter(({ slot }) => slot.role === 'availability');
  const isShown = !column.parent && !column.attribute && column.slot.places[0]?.kind === 'node';
  return isShown && new Set(column.texts.filter(Boolean)).size > 1 && repeatsStandard(column, availability);
}

function saysTheSame(column: Candidate, other: Candidate, row: number): boolean {
  const [own, theirs] = [column.texts[row], other.texts[row]];
  // A query may be all that tells two pages apart, unless one of the links does without it.
  if (other.slot.role === 'availability' && own.endsWith(`/${theirs}`)) return true;
  if (column.isAddress) return own === theirs || own.split(/[?#]/, 1)[0] === theirs;
  if (own.toLowerCase() === theirs.toLowerCase()) return true;
  const { role, suggestedType } = other.slot;
  const isDeclared = column.slot.places[0]?.kind === 'data';
  if (isDeclared && suggestedType === 'money') return digitsOf(Number(own).toFixed(2)) === digitsOf(theirs);
  if (isDeclared && suggestedType === 'date') return own.slice(0, 10) === theirs.slice(0, 10);
  if (suggestedType === 'date' && isDayOf(own, theirs)) return true;
  if (role === 'markdown')
    return (
      own.length > SHORTEST_PASSAGE &&
      lettersOf(theirs).includes(lettersOf(own).slice(0, 2 * SHORTEST_PASSAGE))
    );
  if (!isStandard(other.slot) || role === 'title' || role === 'description') return false;
  return column.values[row].every((value) => other.values[row].some((shown) => isWordingOf(value, shown)));
}

/** Whether a short text is the day and month of a date, as in "13 september". */
function isDayOf(text: string, date: string): boolean {
  const [, day] = /^(\d{1,2})\.? \p{L}{3,10}\.?$/u.exec(text) ?? [];
  return day !== undefined && Number(day) === Number(date.slice(8, 10));
}

/** Whether a value is how the page words a standard one: in its element, as a piece of it, its label, or all of it. */
function isWordingOf({ page: { document }, range, text, source }: Excerpt, shown: Excerpt): boolean {
  const at = shown.range.from;
  if (source === 'markup' || !(document.contains(at, range.from) || (at >= range.from && at < range.to)))
    return false;
  const [own, theirs] = [text, shown.text].map(squeeze);
  const isAll = own === squeeze(document.text(at)) && own.length < theirs.length + SHORTEST_PASSAGE;
  return theirs.includes(own) || meaningsOf(text).length > 0 || (isAll && pricesIn(text).length === 0);
}

/** Whether a text is one of these amounts or several, with a word or two such as "Now". */
function isPriceTag(text: string, amounts: string[]): boolean {
  const known = amounts.map(digitsOf);
  const prices =
    text.length > LONGEST_TAG ? [] : pricesIn(text).map(({ start, end }) => text.slice(start, end));
  const rest = prices.reduce((left, price) => left.replace(price, ' '), text);
  const words = rest.match(/\p{L}+/gu) ?? [];
  const isWording = words.length <= 1 || labelsIn(rest).length > 0;
  const isKnown = (amount: string): boolean => known.includes(digitsOf(amount));
  return prices.some(isKnown) && isWording && (rest.match(/\d[\d.,]*/g) ?? []).every(isKnown);
}

/** Without any cents that are nought, which a page may write in one place and not in another. */
function digitsOf(amount: string): string {
  return amount.replace(/[.,]00(?!\d)|\D/g, '');
}

/** Without the addresses of Markdown's links. */
function lettersOf(text: string): string {
  return text.replace(/\]\([^)]*\)|[^\p{L}\d]/gu, '');
}
