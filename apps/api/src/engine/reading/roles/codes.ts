// The codes that identify a product.

import type { Parsed } from '../Answer.ts';
import { from, roleClues } from '../model/roleClues.ts';
import { spelling } from '../page/spelling.ts';
import { claimsAt } from './claimsAt.ts';
import { factRole } from './factRole.ts';
import type { Role } from './Role.ts';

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
