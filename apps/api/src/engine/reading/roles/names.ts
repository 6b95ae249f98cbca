// The roles whose value is the name of a firm or a place.

import { isThing, literalsAt, valuesAt } from '../../declared/index.ts';
import { isWebAddress } from '../../isWebAddress.ts';
import type { Parsed } from '../Answer.ts';
import { meaningsOf } from '../page/labelsIn.ts';
import type { Subject } from '../page/Subject.ts';
import { plainOf } from './claimsAt.ts';
import { factRole } from './factRole.ts';
import type { Claim } from './Role.ts';

const LONGEST_NAME = 100;
/** A template's placeholder that was never filled, or a date. */
const NO_NAME = /^[$%{[]|^(?:null|undefined|none|n\/a)$|^\d+[/.:]\d/i;

function parseName(text: string): Parsed | undefined {
  const isName =
    text.length <= LONGEST_NAME &&
    /\p{L}/u.test(text) &&
    !NO_NAME.test(text) &&
    !isWebAddress(text) &&
    meaningsOf(text).length === 0;
  return isName ? { value: text, text } : undefined;
}

export const BRAND = factRole({
  schema: 'brand manufacturer',
  meta: 'product:brand og:brand',
  script: 'brand brandName vendor manufacturer',
  labels: ['brand'],
  names: /brand|vendor|manufacturer/i,
  rivalNames: /navbar|logo|site|brands/i,
  parse: parseName,
});

export const EMPLOYER = factRole({
  schema: 'hiringOrganization',
  script: 'companyName company employer organization',
  labels: ['employer'],
  names: /company|employer|org-?name/i,
  rivalNames: /logo|size|description|about/i,
  parse: parseName,
});

export const VENUE = factRole({
  schema: 'location',
  script: 'venue venueName',
  labels: ['venue'],
  names: /venue/i,
  parse: parseName,
});

/** A postal address is declared in parts, and shown as one line. */
function addressesOf(subject: Subject): Claim[] {
  const addresses = subject
    .things()
    .flatMap((thing) => ['jobLocation.address', 'location.address'].flatMap((path) => valuesAt(thing, path)));
  const texts = addresses.map((address) => {
    const parts = isThing(address)
      ? ['streetAddress', 'addressLocality', 'addressRegion', 'postalCode', 'addressCountry'].flatMap(
          (path) => literalsAt(address, path),
        )
      : [address];
    return [...new Set(parts.map(({ text }) => plainOf(text)))].join(', ');
  });
  const text = [...new Set(texts)].filter(Boolean).join('; ');
  return text ? [{ value: text, text, source: 'schema', isFirst: true, origin: addresses[0] }] : [];
}

export const LOCATION = factRole({
  script: 'location locationName city',
  claims: addressesOf,
  labels: ['location'],
  names: /location|address/i,
  parse: parseName,
});
