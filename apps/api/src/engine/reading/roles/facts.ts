// The roles whose value is one short text or number.

import { isThing, literalsAt, localName, valuesAt } from '../../declared/index.ts';
import { imageAddressOf } from '../../html/index.ts';
import { isWebAddress } from '../../isWebAddress.ts';
import { readNumber } from '../../values/readNumber.ts';
import type { Parsed } from '../Answer.ts';
import { from, ofSpot, roleClues } from '../model/roleClues.ts';
import { labelsIn, meaningsOf } from '../page/labelsIn.ts';
import type { PageView, Spot } from '../page/PageView.ts';
import { spelling } from '../page/spelling.ts';
import type { Subject } from '../page/Subject.ts';
import type { Meaning } from '../page/words.ts';
import { claimsAt, plainOf, type Paths } from './claimsAt.ts';
import type { Claim, Cues, Role, RoleClue } from './Role.ts';
import { afterLabels, namedSpots, sightingsAt, spotsOfText } from './spots.ts';

interface Fact extends Cues, Paths {
  /** Reads a declared or a shown text. It gives nothing for one that cannot be such a value. */
  parse(text: string, page: PageView): Parsed | undefined;
  /** Whether a label needs no colon, since the value has a form of its own. */
  isLoose?: boolean;
  /** More places to look. */
  claims?(subject: Subject): Claim[];
  spots?(subject: Subject): Spot[];
  clues?: RoleClue[];
}

const LONGEST_NAME = 100;
/** A template's placeholder that was never filled, or a date. */
const NO_NAME = /^[$%{[]|^(?:null|undefined|none|n\/a)$|^\d+[/.:]\d/i;
const STOCK = ['InStock', 'OutOfStock', 'PreOrder'] as const;
const AVAILABILITIES = [
  ...STOCK,
  ...'BackOrder Discontinued InStoreOnly LimitedAvailability MadeToOrder OnlineOnly PreSale Reserved SoldOut'.split(
    ' ',
  ),
];

function factRole(fact: Fact): Role {
  const { labels = [], names, isLoose, parse } = fact;
  return {
    ...fact,
    claims: (subject) => [
      ...claimsAt(subject, fact, (text) => parse(text, subject.page)),
      ...(fact.claims?.(subject) ?? []),
    ],
    sightings(subject, claims) {
      const { page } = subject;
      const spots = [
        ...afterLabels(page, labels, isLoose),
        ...(names ? namedSpots(page, names, 8) : []).filter(
          ({ text }) =>
            !labelsIn(text).some(
              ({ start, meanings }) => start === 0 && labels.some((label) => meanings.includes(label)),
            ),
        ),
        ...[...new Set(claims.flatMap(({ value }) => (typeof value === 'string' ? value : [])))]
          .slice(0, 3)
          .flatMap((text) => spotsOfText(page, text).slice(0, 5)),
        ...(fact.spots?.(subject) ?? []),
      ];
      return sightingsAt(subject, spots, ({ text }) => parse(text, page));
    },
    agree: (a, b) =>
      a.value === b.value || (typeof a.value === 'string' && spelling(a.value) === spelling(String(b.value))),
    clues: fact.clues ?? roleClues(),
  };
}

function parseName(text: string): Parsed | undefined {
  const isName =
    text.length <= LONGEST_NAME &&
    /\p{L}/u.test(text) &&
    !NO_NAME.test(text) &&
    !isWebAddress(text) &&
    meaningsOf(text).length === 0;
  return isName ? { value: text, text } : undefined;
}

/** The lines in which a number comes just before such a word, as in "12 reviews". */
function countsOf({ page }: Subject, meaning: Meaning): Spot[] {
  return page.labelled(meaning).flatMap(({ line, label }) => {
    const count = /\d[\d.,]*\s?$/.exec(line.text.slice(0, label.start));
    return count ? page.spotIn(line, count.index, label.end) : [];
  });
}

/** Such a word after the number does what a label before it would. */
function counted(meaning: Meaning): RoleClue {
  return {
    name: 'counted',
    expected: 3,
    measure: ofSpot(({ text }) => labelsIn(text).some(({ meanings }) => meanings.includes(meaning))),
  };
}

export const DESCRIPTION = factRole({
  schema: 'description',
  meta: 'og:description description twitter:description',
  names: /short[-_]*description|standfirst|(?:product|event|recipe)[-_]*(?:description|summary)/i,
  parse: (text) => (/\p{L}/u.test(text) ? { value: text, text } : undefined),
});

function parseImage(address: string, { setting }: PageView): Parsed | undefined {
  const url = URL.parse(address, setting.baseUrl);
  return url && /^(?:https?|file):$/.test(url.protocol) && /[./]/.test(address)
    ? { value: url.href, text: address }
    : undefined;
}

const DECORATION = /\.(?:svg|gif)\b|logo|(?<![a-z])(?:icon|sprite|stars?)\.\w+$/i;

function bearsTitle(image: number, { page, title }: Subject): boolean {
  return title !== '' && spelling(page.document.attribute(image, 'alt') ?? '').includes(spelling(title));
}

export const IMAGE: Role = {
  names: /product|gallery|hero|featured|main|cover|zoom/i,
  rivalNames: /logo|icon|avatar|author|badge|flag|rating|payment/i,
  claims: (subject) =>
    claimsAt(
      subject,
      { schema: 'image.url image.contentUrl image', meta: 'og:image twitter:image' },
      (text, { path }) => (path.endsWith('.name') ? undefined : parseImage(text, subject.page)),
    ),
  sightings(subject) {
    const { page } = subject;
    const { document, lines } = page;
    const spots = document.elements('img').flatMap((node) => {
      const line = lines.at(Math.min(page.lineFrom(node), lines.length - 1));
      const isSmall = Number.parseInt(document.attribute(node, 'width') ?? '') < 100;
      return line && !isSmall && document.isShown(node)
        ? { line, start: 0, end: 0, node, text: String(node), attribute: 'src' }
        : [];
    });
    return sightingsAt(
      subject,
      spots,
      ({ node }) => {
        const address = imageAddressOf(document, node);
        return address && (bearsTitle(node, subject) || !DECORATION.test(address))
          ? parseImage(address, page)
          : undefined;
      },
      10,
    );
  },
  agree: (a, b) => a.value === b.value,
  clues: roleClues(
    { any: -1.5, above: -0.5, named: 1.5, oneOfMany: -1, laterClaim: -4 },
    // A picture of the thing is described by the thing's name.
    {
      name: 'bearsTitle',
      expected: 2,
      measure: ofSpot(({ node }, { subject }) => bearsTitle(node, subject)),
    },
  ),
};

export function parseAvailability(text: string): Parsed | undefined {
  const word = text === 'true' ? 'instock' : text === 'false' ? 'outofstock' : spelling(localName(text));
  const meanings = text.length > LONGEST_NAME ? [] : labelsIn(text).flatMap((label) => label.meanings);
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
  names: /stock|availab/i,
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
      ...namedSpots(subject.page, /stock|availab/i, 8),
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

/** A code is one word with a digit in it, unless it is declared. */
function parseCode(text: string): Parsed | undefined {
  const code = /^[\p{L}\d][\p{L}\d_./+-]*(?<![./-])/u.exec(text)?.[0];
  return code && /\d|^[A-Z]+-[A-Z-]+$/.test(code) && code.length >= 3 && code.length <= 40
    ? { value: code, text: code }
    : undefined;
}

const sku = factRole({
  labels: ['sku'],
  rivalLabels: ['otherCode', 'gtin'],
  names: /(?<![a-z])sku|(?:product|item|article)[-_]*(?:code|number|ref|id(?![a-z]))/i,
  isLoose: true,
  parse: parseCode,
  clues: roleClues(
    { far: -2, named: 2 },
    // A shop puts its number for a thing in the thing's address.
    {
      name: 'inAddress',
      expected: 2,
      measure: ({ parsed: { text } }, { subject }) =>
        text.length > 3 && spelling(subject.page.url).includes(spelling(text)),
    },
    // A long number there may be all that the page gives.
    { name: 'numberInAddress', expected: 1.5, measure: from('address') },
  ),
});

export const SKU: Role = {
  ...sku,
  claims(subject) {
    const paths = {
      schema: 'sku offers.sku productID',
      meta: 'product:retailer_item_id product:sku',
      script: 'sku productCode itemNumber articleNumber',
    };
    const declared = claimsAt(subject, paths, (text) => {
      const code = text.replace(/^sku:\s*/i, '');
      return code.length <= 40 && !/^(?:null|undefined|n\/a|0|)$/i.test(code)
        ? { value: code, text: code }
        : undefined;
    });
    const number = URL.parse(subject.page.url)
      ?.pathname.match(/(?<![a-z\d])\d{6,}(?![a-z\d])/gi)
      ?.at(-1);
    return number
      ? [...declared, { value: number, text: number, source: 'address', isFirst: true }]
      : declared;
  },
};

export const GTIN = factRole({
  schema: ['', 'offers.']
    .flatMap((owner) => ['gtin', 'gtin13', 'gtin12', 'gtin14', 'gtin8', 'isbn'].map((name) => owner + name))
    .join(' '),
  meta: 'product:ean product:upc product:gtin product:isbn og:upc book:isbn',
  script: 'gtin gtin13 ean upc barcode isbn',
  labels: ['gtin'],
  isLoose: true,
  parse(text) {
    const digits = /^(?:1[03]:\s*)?(\d[\d-]*)/.exec(text.replace(/^-/, ''))?.[1].replaceAll('-', '') ?? '';
    return /^(?:\d{8}|\d{12,14})$/.test(digits) && /[1-9]/.test(digits) ? { value: digits, text } : undefined;
  },
  clues: roleClues({ far: -1, labelled: 5 }),
});

export const BRAND = factRole({
  schema: 'brand manufacturer',
  meta: 'product:brand og:brand',
  script: 'brand brandName vendor manufacturer',
  labels: ['brand'],
  names: /brand|vendor|manufacturer/i,
  rivalNames: /navbar|logo|site|brands/i,
  parse: parseName,
});

export const RATING = factRole({
  schema: 'aggregateRating.ratingValue',
  labels: ['rating'],
  names: /rating/i,
  rivalNames: /count|total/i,
  isLoose: true,
  parse(text) {
    const value = Number(
      /^\d{1,3}(?:[.,]\d+)?(?=$|\s?\/\s?\d|\s\p{L}+(?: \p{L}+)? (?:5|10)\b)/u
        .exec(text)?.[0]
        .replace(',', '.'),
    );
    return value > 0 ? { value, text } : undefined;
  },
  clues: roleClues(
    {},
    // A whole number beside the stars is more often the count of votes.
    { name: 'bare', expected: -4, measure: ofSpot(({ text }) => /^\d+$/.test(text)) },
  ),
});

export const REVIEW_COUNT = factRole({
  schema: 'aggregateRating.reviewCount aggregateRating.ratingCount',
  names: /(?:review|rating)s?[-_]*count/i,
  spots: (subject) => countsOf(subject, 'review_count'),
  parse(text) {
    const { value } = readNumber(text.replace(/(?<=\d)[.,](?=\d{3})/g, ''), { locale: null });
    return value !== null && Number.isInteger(value) && value >= 0 ? { value, text } : undefined;
  },
  clues: roleClues({}, counted('review_count')),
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

export const SERVINGS = factRole({
  schema: 'recipeYield yield',
  labels: ['servings'],
  names: /servings|yield/i,
  rivalNames: /nutrition|size/i,
  isLoose: true,
  spots: (subject) => countsOf(subject, 'servings'),
  parse(text) {
    const value = Number(/^\D{0,20}(\d{1,3})(?!\d)/.exec(text)?.[1]);
    return value > 0 ? { value, text } : undefined;
  },
  clues: roleClues({ far: -1 }, counted('servings')),
});

const ISO_DURATION = /^P(?:0Y)?(?:0M)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/i;

/** "PT1H30M", or "1 hr 30 mins". */
function parseMinutes(text: string): Parsed | undefined {
  const [days, hours, minutes, seconds] = [1, 2, 3, 4].map((part) =>
    Number(ISO_DURATION.exec(text)?.[part] ?? 0),
  );
  let value = Math.round((days * 24 + hours) * 60 + minutes + seconds / 60);
  const opening = value > 0 ? '' : (/^(?:\d+(?:[.,]\d+)?\s?\p{L}+[.,]?\s?)+/u.exec(text)?.[0] ?? '');
  for (const [, count, unit] of opening.matchAll(/(\d+(?:[.,]\d+)?)\s?(\p{L}+)/gu)) {
    const meanings = meaningsOf(unit);
    value +=
      Number(count.replace(',', '.')) *
      (meanings.includes('hours') ? 60 : Number(meanings.includes('minutes')));
  }
  return value > 0 ? { value, text } : undefined;
}

export const TOTAL_MINUTES = factRole({
  schema: 'totalTime',
  claims(subject) {
    const parts = ['prepTime', 'cookTime'].flatMap((schema) =>
      claimsAt(subject, { schema }, parseMinutes).slice(0, 1),
    );
    const value = parts.reduce((total, part) => total + Number(part.value), 0);
    return parts
      .slice(0, 1)
      .map((part) => ({ ...part, value, text: parts.map(({ text }) => text).join(' + '), isFirst: false }));
  },
  labels: ['total_minutes'],
  rivalLabels: ['otherTime'],
  names: /total[-_]*time|duration/i,
  isLoose: true,
  parse: parseMinutes,
  clues: roleClues({ far: -1 }),
});
