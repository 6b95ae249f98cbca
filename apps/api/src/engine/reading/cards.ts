// The standard columns of one record in a list that take more than a place to tell: which amount is which, and stock.

import { HEADINGS } from '../html/index.ts';
import { best } from '../statistics.ts';
import type { Parsed } from './Answer.ts';
import type { Kind, StandardColumn } from './kinds.ts';
import { chancesOf, type Clue } from './model/Clue.ts';
import type { PageView } from './page/PageView.ts';
import { findAmounts, parseAmount, type Amount } from './roles/amountsOf.ts';
import { parseAvailability } from './roles/availability.ts';
import { isOtherAmount, OLD_NAMES, OTHER_NAMES, PRICE_NAMES } from './roles/money.ts';
import { meaningsBefore } from './roles/spots.ts';

/** A value as text that reads back as its type, and the element that shows it. */
export interface CardValue {
  text: string;
  node: number;
}

export type CardValues = Partial<Record<StandardColumn, CardValue>>;

interface Tag {
  amount: Amount;
  parsed: Parsed;
  value: number;
  /** The classes and the like around it, within its record. */
  names: string;
  isOld: boolean;
}

const NAMING_LEVELS = 3;
const SALE_NAMES = /sale|special|now|current|final|discounted|reduced|offer|promo/i;
const USUAL_NAMES = /regular|normal|standard/i;
/** The two prices of a sale stand within this many lines of each other. */
const BESIDE = 2;
const DIVIDER = /[|•·;:]|, |\s[-–—]\s/;
const LONGEST_BADGE = 30;

const PRICE_CLUES: Clue<Tag, { page: PageView; tags: Tag[] }>[] = [
  // An amount in a record is mostly its price.
  { name: 'any', expected: 3, measure: () => 1 },
  // Programmers name an element for what it holds.
  { name: 'named', expected: 2, measure: ({ names }) => PRICE_NAMES.test(names) },
  // A price that is struck out is no longer asked.
  { name: 'struck', expected: -12, measure: ({ amount }, { page }) => page.document.isStruck(amount.node) },
  // Nor is one that is called the old one, unless a theme calls its only price that.
  { name: 'old', expected: -4, measure: (tag, { tags }) => tag.isOld && tags.some(({ isOld }) => !isOld) },
  // Of two prices side by side the lower is asked, though no style sheet may be at hand to strike the other out.
  {
    name: 'undercut',
    expected: -1.5,
    measure: (tag, { tags }) => tags.some((other) => undercuts(other, tag)),
  },
  // A title may hold an amount, as that of a gift card does, and a sentence may mention one.
  {
    name: 'inTitle',
    expected: -3,
    measure: ({ amount, names }, { page }) =>
      page.isIn(amount.node, ...HEADINGS) && !PRICE_NAMES.test(names) && wordsBeside(amount) > 0,
  },
  { name: 'inWords', expected: -0.5, measure: ({ amount }) => Math.min(12, wordsBeside(amount)) },
  // What a click unfolds, such as a menu of sizes, has further prices.
  {
    name: 'folded',
    expected: -1,
    measure: ({ amount }, { page }) =>
      page.document.looks(amount.node, 'folded') || page.isIn(amount.node, 'select'),
  },
  // A negative amount is a rebate, unless the record has no other.
  { name: 'negative', expected: -2.5, measure: ({ value }) => value < 0 },
  // The thing's own price comes before those of its extras.
  { name: 'later', expected: -0.3, measure: (tag, { tags }) => Math.min(3, tags.indexOf(tag)) },
];

/** The amounts that a view of one record gives, as a record of that kind. */
export function cardAmounts(page: PageView, kind: Kind): CardValues {
  const tags = tagsIn(page);
  const chances = chancesOf(tags, { page, tags }, PRICE_CLUES, undefined);
  const index = best(tags.keys(), (own) => chances[own]);
  const none = 1 - chances.reduce((sum, own) => sum + own, 0);
  const asked = index !== undefined && chances[index] > none ? tags[index] : undefined;
  const valueOf = (tag: Tag | undefined): CardValue | undefined =>
    tag && { text: tag.parsed.text, node: tag.amount.node };
  const lower = valueOf(asked);
  const top = asked?.amount.upTo;
  const upper = top && { text: parseAmount(page, top).text, node: top.node };
  // In "$10–20", the sign is for both ends.
  if (upper && !top.hasSign) upper.text = /^\D*/.exec(lower?.text ?? '')?.[0] + upper.text;
  if (kind === 'job') return { salary_min: lower, salary_max: upper };
  const old = asked && tags.find((tag) => tag.value > asked.value && (tag.isOld || undercuts(asked, tag)));
  return {
    price: lower,
    price_max: upper,
    old_price: valueOf(old),
  };
}

function tagsIn(page: PageView): Tag[] {
  const { document, from } = page;
  const tags: Tag[] = [];
  for (const amount of findAmounts(page)) {
    let names = '';
    for (
      let node = amount.node, level = 0;
      level < NAMING_LEVELS && node > from;
      node = document.parent(node), level++
    )
      names += ` ${page.namesOf(node)}`;
    const isMoney =
      amount.hasSign || (PRICE_NAMES.test(page.namesOf(amount.node)) && /[.,]\d\d$/.test(amount.text));
    if (!isMoney || OTHER_NAMES.test(names) || isOtherAmount(page, amount)) continue;
    const isOld =
      document.isStruck(amount.node) ||
      OLD_NAMES.test(names) ||
      meaningsBefore(page, amount).includes('old_price');
    const parsed = parseAmount(page, amount);
    tags.push({ amount, parsed, value: Number(parsed.value), names, isOld });
  }
  return tags;
}

/** Whether two prices look like those of a sale: by their names, or by standing together with no word to tell them apart. */
function undercuts(lower: Tag, higher: Tag): boolean {
  const share = lower.value / higher.value;
  const lines = Math.abs(lower.amount.line.index - higher.amount.line.index);
  const areBare = lines === 0 && !/\p{L}{2}/u.test(lower.amount.line.text.replace(/[A-Z]{3}/g, ''));
  const areNamed = SALE_NAMES.test(lower.names) || USUAL_NAMES.test(higher.names);
  // A saving that has no label is lower still.
  return !lower.isOld && share > 0.3 && share < 1 && (areBare || (areNamed && lines <= BESIDE));
}

/** The words in its line, as far as a bar or a dash parts them from it. */
function wordsBeside({ line: { text }, start, end }: Amount): number {
  const beside = `${text.slice(0, start).split(DIVIDER).at(-1)} ${text.slice(end).split(DIVIDER, 1)[0]}`;
  return beside.match(/\p{L}{2,}/gu)?.filter((word) => !/^[A-Z]{3}$/.test(word)).length ?? 0;
}

/** What a view of one record says of its stock. */
export function cardAvailability(page: PageView): CardValue | undefined {
  for (const line of page.lines) {
    const isBadge = line.text.length <= LONGEST_BADGE && !page.isIn(line.nodes[0], ...HEADINGS);
    const value = isBadge ? parseAvailability(line.text)?.value : undefined;
    if (value) return { text: String(value), node: page.spotIn(line).node };
  }
  return undefined;
}
