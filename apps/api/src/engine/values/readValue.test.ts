import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readValue } from './readValue.ts';
import { SLOT_TYPES } from './SlotType.ts';

const TWO_WAYS = /could be read two ways/;

describe('a number', () => {
  it.each([
    ['1,234', 'en', 1234],
    ['1,234', 'de', 1.234],
    ['1.234', 'de', 1234],
    ['1 234,5', 'fr', 1234.5],
    ['1’234.50', 'de-CH', 1234.5],
    ['12,34,567', 'en-IN', 1234567],
    ['1.234,5', null, 1234.5],
    ['12.50', 'de', 12.5],
    ['0,125', 'en', 0.125],
    ['.5', null, 0.5],
    ['No.5', null, 5],
    ['−4 °C', null, -4],
    ['Model X-200', null, 200],
    ['(12 reviews)', null, 12],
    ['45%', null, 45],
    ['5 m', 'en', 5],
    ['5kg', 'en', 5],
    ['3 milk bottles', 'es', 3],
    ['١٢٣٫٥', 'ar', 123.5],
    ['1.2k', 'en', 1200],
    ['3 million', null, 3e6],
    ['2,5 mil', 'es', 2500],
    ['1,204¹', 'en', 1204],
    ['1,204[12]', 'en', 1204],
    ['85 m²', 'en', 85],
  ])('%s in %s is %d', (text, locale, value) => {
    expect(readValue(text, 'number', locale)).toEqual({ value });
  });

  it.each([
    ['1,234', null, TWO_WAYS],
    ['4.5 out of 5', 'en', /more than one/],
    ['10–20', 'en', /is a range/],
    ['1½', 'en', /more than one/],
    ['2700 K', 'en', /abridged/],
    ['3 miljoner', null, /abridged/],
    ['3 Billion', 'nl', /abridged/],
    ['2 mil millones', 'es', /abridged/],
    ['10³', 'en', /power or a footnote/],
    ['1.2.3', 'en', /well-formed/],
    ['12345678901234567', 'en', /15 digits/],
    ['n/a', 'en', /no number/],
  ])('%s in %s is flagged', (text, locale, flag) => {
    expect(readValue(text, 'number', locale)).toEqual({ value: null, flag: expect.stringMatching(flag) });
  });

  it('is read back from how its locale writes it', () => {
    const locales = fc.constantFrom('en', 'de', 'fr', 'de-CH', 'en-IN', 'sv', 'pt-BR', 'ru', 'ja');
    const readsBack = (thousandths, locale) => {
      const value = thousandths / 1000;
      expect(readValue(value.toLocaleString(locale), 'number', locale)).toEqual({ value });
    };
    fc.assert(fc.property(fc.integer(), locales, readsBack), { seed: 1, numRuns: 500 });
  });
});

describe('money', () => {
  it.each([
    ['£1,299.00', 'en-GB', 1299, 'GBP'],
    ['1.299,00 €', 'de', 1299, 'EUR'],
    ['12,- €', 'de', 12, 'EUR'],
    ['$5', 'en-US', 5, 'USD'],
    ['$5', 'en-AU', 5, 'AUD'],
    ['$1,299', null, 1299, '$'],
    ['-$3.50', 'en', -3.5, '$'],
    ['$5 CAD', 'en-US', 5, 'CAD'],
    ['R$ 9,90', 'pt-BR', 9.9, 'BRL'],
    ['199 kr', 'sv', 199, 'SEK'],
    ['￥1,200', 'ja', 1200, 'JPY'],
    ['From €8 ALL SIZES', 'en', 8, 'EUR'],
    ['7.25', 'en', 7.25, undefined],
    ['$229⁹⁹', 'en-US', 229.99, 'USD'],
    ['$229.50²', 'en-US', 229.5, 'USD'],
    ['¥980¹²', 'ja', 980, 'JPY'],
    ['19€99', 'fr', 19.99, 'EUR'],
    ['1.299€95', 'de', 1299.95, 'EUR'],
    ['€ 1.299,-', 'en', 1299, 'EUR'],
    ['€1,299', 'en', 1299, 'EUR'],
    ['Rp 150.000', 'en', 150_000, 'IDR'],
    ['250.000đ', null, 250_000, 'VND'],
    ['£0.125', 'en-GB', 0.125, 'GBP'],
    ['$3.499', 'en-US', 3.499, 'USD'],
    ['KWD 1.250', 'en', 1.25, 'KWD'],
    ['$1.2 Mil', 'en-US', 1_200_000, 'USD'],
    ['$3.4T', 'en-US', 3.4e12, 'USD'],
    ['€1.275m', 'en', 1_275_000, 'EUR'],
    ['$56 ¹²', 'en-US', 56, 'USD'],
    ['€ 450.000 k.k.', 'nl', 450_000, 'EUR'],
    ['$3.4 bln', 'en-US', 3_400_000_000, 'USD'],
    ['฿1.2 ล้าน', 'th', 1_200_000, 'THB'],
    ['3백만원', 'ko', 3_000_000, 'KRW'],
    ['450 ألف AED', 'ar', 450_000, 'AED'],
    ['₹45 Lac', 'en-IN', 4_500_000, 'INR'],
    ['120 Tsd. €', 'de', 120_000, 'EUR'],
    ['3,980万円', 'ja', 39_800_000, 'JPY'],
    ['Rp 1,5 jt', 'id', 1_500_000, 'IDR'],
    ['50p', 'en-GB', 0.5, 'GBP'],
    ['99¢', 'en-US', 0.99, 'USD'],
  ])('%s in %s is %d %s', (text, locale, value, currency) => {
    expect(readValue(text, 'money', locale)).toEqual({ value, currency });
  });

  it.each([
    ['€ 1.299', 'en', TWO_WAYS],
    ['$10 – $20', 'en', /is a range/],
    ['$10-20', 'en', /is a range/],
    ['$1.2M to $1.5M', 'en', /is a range/],
    ['₹45 L', 'en-IN', /abridged/],
    ['1.2 milyon TL', 'en', /abridged/],
    ['3 миллиона руб', null, /abridged/],
    ['€ 4 εκατ.', 'en', /abridged/],
    ['Rp 2,3 M', 'id', /abridged/],
    ['450 e Ft', 'hu', /abridged/],
    ['50p', 'ru', /pence or cents/],
  ])('%s in %s is flagged', (text, locale, flag) => {
    expect(readValue(text, 'money', locale)).toEqual({ value: null, flag: expect.stringMatching(flag) });
  });

  it.each(['Call us', 'Was $20 now $15', '($12)', '1.299 €'])('%s is flagged', (text) => {
    expect(readValue(text, 'money', null)).toMatchObject({ value: null });
  });
});

describe('a date', () => {
  it.each([
    ['03/04/2020', 'en-US', '2020-03-04'],
    ['03/04/2020', 'en-GB', '2020-04-03'],
    ['3.4.2020', 'de', '2020-04-03'],
    ['3.4.2020, 14:30', 'de', '2020-04-03T14:30:00'],
    ['3. 4. 2020', 'cs', '2020-04-03'],
    ['25/12/2020', 'en', '2020-12-25'],
    ['04/04/2020', null, '2020-04-04'],
    ['2020/3/4', null, '2020-03-04'],
    ['Posted on March 3rd, 2020', null, '2020-03-03'],
    ['3 March 2020 | 14:30', 'en', '2020-03-03T14:30:00'],
    ['1er août 2021', 'fr', '2021-08-01'],
    ['3. März 2020', null, '2020-03-03'],
    ['2020年3月4日', 'ja', '2020-03-04'],
    ['Tue, 3 Mar 2020 14:30:00 GMT', 'de', '2020-03-03T14:30:00Z'],
    ['2020-03-04T10:00:00-03:30', 'de', '2020-03-04T10:00:00-03:30'],
    ['2020-03-04T10:00:00Z', 'ja', '2020-03-04T10:00:00Z'],
    ['2020-03-04T10:00:00.250+0100', null, '2020-03-04T10:00:00+01:00'],
    ['March 3, 2026 - 12 comments', 'en', '2026-03-03'],
    ['March 3, 2026, 5 min read', 'en', '2026-03-03'],
    ['March 3, 2026 at 12 Elm Street', 'en', '2026-03-03'],
    ['2026-03-03 10:00 - 12 comments', 'en', '2026-03-03T10:00:00'],
    ['March 3, 2026 10:00 West Hall', 'en', '2026-03-03T10:00:00'],
    ['March 3, 2026 - 7 pm', 'en', '2026-03-03T19:00:00'],
    ['2026년 3월 3일 오후 3:20', 'ko', '2026-03-03T15:20:00'],
    ['2026. 3. 3. 오전 12:05', 'ko', '2026-03-03T00:05:00'],
    ['2026年3月3日(火) 午後3時半', 'ja', '2026-03-03T15:30:00'],
    ['2026-03-03 14:30 CST', 'zh-CN', '2026-03-03T14:30:00+08:00'],
    ['2026年3月3日 14:30 CST', 'zh', '2026-03-03T14:30:00+08:00'],
    ['2026-03-03 14:30 CST', 'en-US', '2026-03-03T14:30:00-06:00'],
    ['3 มีนาคม 2569', 'th', '2026-03-03'],
    ['29/02/2567', 'th', '2024-02-29'],
  ])('%s in %s is %s', (text, locale, value) => {
    expect(readValue(text, 'date', locale)).toEqual({ value });
  });

  it.each([
    ['03/04/2020', null, TWO_WAYS],
    ['03/04/2020', 'en', TWO_WAYS],
    ['03/04/2020', 'ja', TWO_WAYS],
    ['25/12/2020', 'en-US', /not a day of the calendar in en-US/],
    ['2021-02-29', null, /not a day/],
    ['3 Mar 20', 'en', /four digits/],
    ['March 2020', 'en', /a day, a month/],
    ['2 days ago', 'en', /a day, a month/],
    ['March 3-5, 2020', 'en', /is a range/],
    ['March 3–5, 2020', 'en', /is a range/],
    ['03/04/2020 - 05/04/2020', 'en-GB', /is a range/],
    ['1404/12/12', 'fa', /Persian/],
    ['۱۲ اسفند ۱۴۰۴', null, /Persian/],
    ['13/03/2569', 'en', /Buddhist/],
    ['2026-03-03 14:30 IST', 'en', /several time zones/],
  ])('%s in %s is flagged', (text, locale, flag) => {
    expect(readValue(text, 'date', locale)).toEqual({ value: null, flag: expect.stringMatching(flag) });
  });
});

it('reads a yes or a no, and nothing that only contains one', () => {
  const texts = ['Yes', 'NEIN', '✔️', 'https://schema.org/OutOfStock', 'not in stock until May'];
  expect(texts.map((text) => readValue(text, 'boolean', null).value)).toEqual([
    true,
    false,
    true,
    false,
    null,
  ]);
});

it('makes an address absolute, and takes no word or script for one', () => {
  const texts = ['../a?b', 'www.shop.example', 'Details', 'photo.jpg', 'javascript:go()'];
  expect(texts.map((text) => readValue(text, 'url', null, 'https://shop.example/x/y/').value)).toEqual([
    'https://shop.example/x/a?b',
    'http://www.shop.example/',
    null,
    null,
    null,
  ]);
});

it('gives any text either a value or a flag', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0129.,/-: $€٣\0aM', '2020', 'May') });
  const answers = (text, type, locale) => {
    const reading = readValue(text, type, locale);
    expect('flag' in reading).toBe(reading.value === null);
    expect(reading.value).not.toBeNaN();
  };
  const property = fc.property(
    text,
    fc.constantFrom(...SLOT_TYPES),
    fc.constantFrom(null, 'de', 'ar'),
    answers,
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
