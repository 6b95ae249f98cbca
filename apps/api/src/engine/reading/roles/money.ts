import { literalsAt, type Literal } from '../../declared/index.ts';
import type { Answer, Parsed, Shown } from '../Answer.ts';
import { logShare } from '../model/Clue.ts';
import { namesAround, ofSpot, peerCount, roleClues } from '../model/roleClues.ts';
import type { PageView, Spot } from '../page/PageView.ts';
import type { Subject } from '../page/Subject.ts';
import { amountsOf, parseAmount, parseMoney, type Amount } from './amountsOf.ts';
import { claimsAt, type Paths } from './claimsAt.ts';
import type { Claim, Contest, Option, Role, RoleClue, Sighting } from './Role.ts';
import { meaningsAfter, meaningsBefore, sightingsAt } from './spots.ts';

export const PRICE_NAMES = /price|pricing|preis|prix|precio|prezzo|prijs|cena|amount|cost/i;
export const OLD_NAMES =
  /(?<![a-z])(?:old|was|before|rrp|msrp|uvp)(?![a-z])|compare|strike|crossed|line-?through|(?:old|was|list|original|previous|retail|market)[-_]*price|price[-_]*(?:old|was|list|original|previous|standard)/i;
export const OTHER_NAMES =
  /shipping|delivery|saving|instal?lment|financ|monthly|unit[-_]*price|per[-_]*unit|subtotal/i;
const PRICE_PATHS = ['price', 'lowPrice', 'priceSpecification.price', 'offers.price'];
/** The two prices of a sale stand within this many lines of each other. */
const BESIDE = 3;
/** A page's own price stands within this many lines of its title. */
const NEAR = 40;
/** Below this chance a price is withheld, since a wrong price does more harm than none. */
const SURE_ENOUGH = 0.5;
const SIGNED = /(?:^|[\s(])(?:[-−]|\+\s?)$/;
const CODE = /^[A-Z]{3}$/;

function agree(a: Parsed, b: Parsed): boolean {
  return a.value === null ? a.text === b.text : a.value === b.value;
}

function moneyClaims(subject: Subject, paths: Paths): Claim[] {
  const parse = (text: string, { attribute, syntax }: Literal): Parsed | undefined => {
    // schema.org asks for a decimal point, but "1.299" may have been copied from what is shown.
    const isPlain =
      (syntax !== 'microdata' || attribute) &&
      /^\d+(?:\.\d+)?$/.test(text) &&
      !/^[1-9]\d{0,2}\.\d{3}$/.test(text);
    const parsed = isPlain ? { value: Number(text), text } : parseMoney(text, subject.page.setting.locale);
    // A shop declares 0 where it has no price to give, but an event can be free.
    return parsed.value === null || (parsed.value === 0 && subject.kind !== 'event') ? undefined : parsed;
  };
  return claimsAt(subject, paths, parse);
}

/** A number with no currency beside it counts only if it is named or declared as money. */
function moneySightings(subject: Subject, claims: Claim[], amounts = amountsOf(subject.page)): Sighting[] {
  const { page } = subject;
  const isMoney = (amount: Amount): boolean =>
    amount.hasSign ||
    PRICE_NAMES.test(page.namesOf(amount.node)) ||
    (PRICE_NAMES.test(namesAround(amount, subject)) &&
      claims.some((claim) => agree(claim, parseAmount(page, amount))));
  return sightingsAt(subject, amounts.filter(isMoney), (amount) => {
    const parsed = parseAmount(page, amount);
    return parsed.value === 0 && subject.kind !== 'event' ? undefined : parsed;
  });
}

function declaredCurrency(subject: Subject): string | undefined {
  const paths = {
    schema: `offers.priceCurrency offers.priceSpecification.priceCurrency offers.offers.priceCurrency
      hasVariant.offers.priceCurrency priceCurrency baseSalary.currency salaryCurrency`,
    meta: 'product:price:currency og:price:currency',
  };
  const parse = (text: string): Parsed | undefined => (CODE.test(text) ? { value: text, text } : undefined);
  return claimsAt(subject, paths, parse).at(0)?.text;
}

/** A sign such as "$" is shared by many currencies, and the declared one says which is meant. */
function withCurrency(answer: Answer, subject: Subject): Answer {
  const { currency, declared } = answer;
  const isShownInFull = currency !== undefined && CODE.test(currency) && !/^[^A-Z]*[$¥]|kr/.test(answer.text);
  return isShownInFull || !declared ? answer : { ...answer, currency: declaredCurrency(subject) ?? currency };
}

function isStruck({ node }: Shown, { subject }: Contest): boolean {
  return subject.page.document.isStruck(node);
}

function areBeside(a: Shown, b: Shown): boolean {
  return Math.abs(a.line.index - b.line.index) <= BESIDE;
}

const PRICE_CLUES: RoleClue[] = [
  // A price that is struck out is no longer asked.
  { name: 'struck', expected: -8, measure: ofSpot(isStruck) },
  // Of two prices side by side, the lower is asked, though no style sheet may be at hand to strike the other out.
  {
    name: 'undercut',
    expected: -2,
    measure: (option, contest) => isUndercut(option, contest, 0.5),
  },
  // A theme names the price before a sale, though some give that name to the only price too.
  {
    name: 'namedOld',
    expected: -5,
    measure: (option, contest) =>
      option.spot && OLD_NAMES.test(namesAround(option.spot, contest.subject))
        ? isUndercut(option, contest, 0)
          ? 1
          : 0.3
        : 0,
  },
  // A declared price that the page does not show as its price is stale, before tax, or in another currency.
  {
    name: 'contradicted',
    expected: -4,
    measure: ({ spot, parsed }, contest) => !spot && isContradicted(parsed, contest),
  },
  // The price stands by the button that buys the thing.
  {
    name: 'byButton',
    expected: 1.5,
    measure: ofSpot(({ line }, { subject }) => {
      const button = subject.phrases('buy').find((spot) => subject.linesTo(spot) >= 0);
      return button ? Math.max(0, 1 - logShare(button.line.index - line.index, 30)) : 0;
    }),
  },
  // An amount among many words is an offer's small print, and one in a link is another thing's price.
  {
    name: 'inWords',
    expected: -3,
    measure: ofSpot(({ line, node }, { subject }) =>
      subject.page.isIn(node, 'a')
        ? 1
        : logShare(Math.max(0, line.text.replace(/\P{L}/gu, '').length - 12), 60),
    ),
  },
];

/** Whether an amount is labelled as a saving, a charge, an instalment or a price before tax. */
export function isOtherAmount(page: PageView, amount: Spot): boolean {
  const [before, after] = [meaningsBefore(page, amount), meaningsAfter(page, amount)];
  return (
    before.includes('otherAmount') ||
    after.includes('otherAmountAfter') ||
    [...before, ...after].includes('beforeTax')
  );
}

/** A surcharge or a rebate is never the price. A rate, such as "$4/mo", is only if no plain amount stands beside it. */
function possiblePrices(page: PageView): Amount[] {
  const amounts = amountsOf(page).filter(
    ({ line, start, text }) => !SIGNED.test(line.text.slice(0, start)) && !/^[-−]/.test(text),
  );
  const isRate = (amount: Amount): boolean => meaningsAfter(page, amount).includes('otherAmountAfter');
  return amounts.filter(
    (amount, index) =>
      !isRate(amount) ||
      !amounts
        .slice(Math.max(0, index - 2), index + 3)
        .some(
          (other) =>
            other.hasSign && areBeside(amount, other) && !isRate(other) && !isOtherAmount(page, other),
        ),
  );
}

/** Whether a lower price stands beside it, of more than the share `least`. */
function isUndercut(
  { spot, parsed }: Option,
  { sightings, subject: { page } }: Contest,
  least: number,
): boolean {
  return sightings.some((other) => {
    const share = Number(other.value) / Number(parsed.value);
    return (
      spot && areBeside(spot, other.spot) && share > least && share < 1 && !isOtherAmount(page, other.spot)
    );
  });
}

/** Whether the page shows prices that it asks, and this is none of them. */
function isContradicted(parsed: Parsed, contest: Contest): boolean {
  const { subject, sightings } = contest;
  const asked = sightings.filter(
    ({ spot }) =>
      !isStruck(spot, contest) &&
      !subject.isAside(spot.node) &&
      !subject.isInCard(spot.node) &&
      !meaningsBefore(subject.page, spot).some((meaning) => contest.role.rivalLabels?.includes(meaning)),
  );
  // A thing that is sold out may show no price, among the cards of others that do.
  const isOwn = ({ spot }: Sighting): boolean =>
    Math.abs(subject.linesTo(spot)) <= NEAR && peerCount(spot, contest) < 3;
  return asked.some(isOwn) && !asked.some((other) => agree(parsed, other));
}

export const PRICE: Role = {
  labels: ['price'],
  rivalLabels: ['old_price', 'otherAmount'],
  rivalLabelsAfter: ['otherAmountAfter'],
  names: PRICE_NAMES,
  rivalNames: OTHER_NAMES,
  claims: (subject) =>
    moneyClaims(subject, {
      schema: [...PRICE_PATHS.map((path) => `offers.${path}`), 'hasVariant.offers.price', 'price'].join(' '),
      meta: 'product:sale_price:amount product:price:amount og:price:amount',
      script: 'salePrice currentPrice price price.value price.amount price.current',
    }).filter(
      // A script may count in cents, so its price only confirms one that is shown.
      (claim) =>
        claim.source !== 'script' ||
        amountsOf(subject.page).some(
          (amount) => amount.hasSign && agree(claim, parseAmount(subject.page, amount)),
        ),
    ),
  sightings: (subject, claims) => moneySightings(subject, claims, possiblePrices(subject.page)),
  agree,
  clues: roleClues(
    { any: -1.5, schema: 5, meta: 4, script: 3, labelled: 2, laterClaim: -1.5 },
    ...PRICE_CLUES,
  ),
  check(answer, claims, contest) {
    const { text, chance, declared } = answer;
    if (chance < SURE_ENOUGH)
      return {
        value: null,
        text,
        chance,
        flag: `“${text}” is only one of several amounts that could be the price.`,
      };
    const flag =
      !declared && claims.length > 0
        ? `The page shows “${text}”, but declares ${claims[0].value}.`
        : isContradicted(answer, contest)
          ? `The page declares ${answer.value}, but shows only other amounts.`
          : undefined;
    return withCurrency({ ...answer, flag: answer.flag ?? flag }, contest.subject);
  },
};

/** A role whose amount is above that of another, and in the same currency. */
function above(lower: 'price' | 'salary_min', role: Omit<Role, 'agree'>): Role {
  const isAbove =
    ({ answers }: Subject) =>
    ({ value }: Parsed): boolean => {
      const floor = answers[lower]?.value;
      return typeof floor === 'number' && typeof value === 'number' && value > floor;
    };
  return {
    ...role,
    claims: (subject) => role.claims(subject).filter(isAbove(subject)),
    sightings: (subject, claims) => role.sightings(subject, claims).filter(isAbove(subject)),
    agree,
    check: (answer, _, { subject }) => ({ ...answer, currency: subject.answers[lower]?.currency }),
  };
}

/** The upper end of the range that another answer opens. */
function topOfRange(lower: 'price' | 'salary_min', schema: string): Role {
  return above(lower, {
    // A declared range says nothing about a page that shows one variant's price.
    claims: (subject) =>
      subject.answers[lower]?.shown && lower === 'price' ? [] : moneyClaims(subject, { schema }),
    sightings(subject) {
      const shown = subject.answers[lower]?.shown;
      const ends = amountsOf(subject.page).flatMap((amount) => (amount === shown && amount.upTo) || []);
      return sightingsAt(subject, ends, (amount) => parseAmount(subject.page, amount));
    },
    clues: roleClues({ any: 4, far: 0, above: 0, aside: 0 }),
  });
}

export const PRICE_MAX = topOfRange('price', 'offers.highPrice');

export const OLD_PRICE = above('price', {
  labels: ['old_price', 'regularPrice'],
  rivalLabels: ['otherAmount'],
  rivalLabelsAfter: ['otherAmountAfter'],
  names: OLD_NAMES,
  rivalNames: OTHER_NAMES,
  claims(subject) {
    const isOld = (path: string): boolean =>
      subject
        .things()
        .some((thing) => literalsAt(thing, path).some(({ text }) => /ListPrice|Strikethrough/.test(text)));
    return moneyClaims(subject, {
      schema: isOld('offers.priceSpecification.priceType') ? 'offers.priceSpecification.price' : undefined,
      meta: 'product:original_price:amount og:price:standard_amount',
    });
  },
  sightings(subject, claims) {
    const shown = subject.answers.price?.shown;
    return moneySightings(
      subject,
      claims,
      amountsOf(subject.page).filter((amount) => shown && areBeside(shown, amount)),
    );
  },
  clues: roleClues(
    { any: -4, named: 4, far: 0, above: 0, first: 0, oneOfMany: -1 },
    // Striking out is how a shop says "was".
    { name: 'struck', expected: 6, measure: ofSpot(isStruck) },
  ),
});

export const SALARY_MIN: Role = {
  labels: ['salary_min'],
  names: /salary|compensation|wage|(?<![a-z])pay(?![a-z])/i,
  claims: (subject) =>
    moneyClaims(subject, {
      schema:
        'baseSalary.value.minValue baseSalary.value.value baseSalary.minValue baseSalary.value baseSalary',
    }),
  sightings: (subject, claims) => moneySightings(subject, claims),
  agree,
  clues: roleClues(
    { far: -1.5 },
    // A job's other sums, such as a bonus or the firm's turnover, are seldom ranges.
    { name: 'range', expected: 2.5, measure: ofSpot((spot) => 'upTo' in spot) },
  ),
  check: (answer, _, { subject }) => withCurrency(answer, subject),
};

export const SALARY_MAX = topOfRange('salary_min', 'baseSalary.value.maxValue baseSalary.maxValue');
