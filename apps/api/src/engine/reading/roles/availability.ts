import { localName } from '../../declared/index.ts';
import type { Parsed } from '../Answer.ts';
import { ofSpot, roleClues } from '../model/roleClues.ts';
import { labelsIn } from '../page/labelsIn.ts';
import { spelling } from '../page/spelling.ts';
import { claimsAt } from './claimsAt.ts';
import type { Claim, Role } from './Role.ts';
import { namedSpots, sightingsAt } from './spots.ts';

/** A longer text is a sentence, in which a word for stock may mean anything. */
const LONGEST_STATEMENT = 100;
const STOCK_NAMES = /stock|availab/i;
const STOCK = ['InStock', 'OutOfStock', 'PreOrder'] as const;
const AVAILABILITIES = [
  ...STOCK,
  ...'BackOrder Discontinued InStoreOnly LimitedAvailability MadeToOrder OnlineOnly PreSale Reserved SoldOut'.split(
    ' ',
  ),
];

export function parseAvailability(text: string): Parsed | undefined {
  const word = text === 'true' ? 'instock' : text === 'false' ? 'outofstock' : spelling(localName(text));
  const meanings = text.length > LONGEST_STATEMENT ? [] : labelsIn(text).flatMap((label) => label.meanings);
  const value =
    AVAILABILITIES.find((known) => known.toLowerCase() === word) ??
    STOCK.find((known) => meanings.includes(known));
  return value
    ? { value: value === 'SoldOut' && text.includes(' ') ? 'OutOfStock' : value, text }
    : undefined;
}

/** A product is in stock if any of its variants is. */
function inStockFirst(claims: Claim[]): Claim[] {
  const some = claims.find(({ value, source }) => value === 'InStock' && source === 'schema');
  return some ? [{ ...some, isFirst: true }, ...claims.filter(({ source }) => source !== 'schema')] : claims;
}

export const AVAILABILITY: Role = {
  names: STOCK_NAMES,
  claims: (subject) =>
    inStockFirst(
      claimsAt(
        subject,
        {
          schema:
            'offers.availability offers.offers.availability hasVariant.offers.availability availability',
          meta: 'product:availability og:availability',
          script: 'availability available inStock',
        },
        parseAvailability,
      ),
    ),
  sightings(subject) {
    const buttons = subject
      .phrases('buy')
      .filter(
        ({ node }) =>
          subject.page.closest(
            node,
            (outer) => subject.page.document.attribute(outer, 'disabled') !== undefined,
          ) === undefined,
      );
    const spots = [
      ...STOCK.flatMap((meaning) => subject.phrases(meaning)),
      ...namedSpots(subject.page, STOCK_NAMES, 8),
      ...buttons,
    ];
    return sightingsAt(
      subject,
      spots,
      (spot) =>
        parseAvailability(spot.text) ??
        (buttons.includes(spot) ? { value: 'InStock', text: spot.text } : undefined),
    );
  },
  agree: (a, b) => a.value === b.value,
  clues: roleClues(
    { any: 0, schema: 5, meta: 4, script: 3, named: 1, first: 0.5 },
    // A button that buys the thing only suggests that there is some.
    { name: 'button', expected: -1, measure: ofSpot(({ text }) => !parseAvailability(text)) },
  ),
};
