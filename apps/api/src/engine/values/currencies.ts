import { remembering } from '../remembering.ts';

const CODES = new Set(Intl.supportedValuesOf('currency'));
/** Several currencies share each of these, so only a country says which is meant. */
const SHARED_SIGNS = new Set(['$', '¥', 'kr', 'Rs']);
const RUPEES = new Map(Object.entries({ IN: 'INR', PK: 'PKR', LK: 'LKR', NP: 'NPR', MU: 'MUR' }));
const OTHER_SPELLINGS = new Map(
  Object.entries({
    USD: 'US$',
    PLN: 'zł',
    CZK: 'Kč',
    HUF: 'Ft',
    RUB: 'руб ₽',
    TRY: '₺ TL',
    UAH: '₴ грн',
    IDR: 'Rp',
    MYR: 'RM',
    RON: 'lei',
    BGN: 'лв',
    THB: '฿ บาท',
    VND: 'đ',
    JPY: '円',
    KRW: '원',
  }).flatMap(([code, signs]) => signs.split(' ').map((sign) => [sign, code])),
);
const LETTERED_SIGNS = '[Kk]r|zł|Kč|Ft|lei|руб|грн|лв|Rp|Rs|RM|TL|đ';
const SIGN = new RegExp(
  String.raw`[A-Z]{0,2}\p{Sc}|(?<!\p{L})(?:${LETTERED_SIGNS})(?!\p{L})|[円元원]|บาท`,
  'u',
);
/** The codes that are no words, and so mark a price in any text. */
const PLAIN_CODES =
  'USD EUR GBP CHF JPY CNY CAD AUD NZD INR SEK NOK DKK PLN CZK HUF RON RUB UAH BRL MXN ARS CLP ZAR AED SAR HKD SGD TWD KRW IDR MYR THB VND KWD';
/** Spoken in too many countries for a language alone to tell the currency. */
const WIDESPREAD_LANGUAGES = new Set(['en', 'es', 'fr', 'pt', 'ar']);

/** A pattern for a currency's sign or code. */
export const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|${PLAIN_CODES.replaceAll(' ', '|')}|(?:${LETTERED_SIGNS})\.?|[円元원]|บาท)`;

const codesBySign = remembering((locale): Map<string, string> => {
  const { language, region } = new Intl.Locale(locale);
  const hasCountry = region !== undefined || !WIDESPREAD_LANGUAGES.has(language);
  const signs = [...CODES].map((currency): [string, string] => {
    const parts = new Intl.NumberFormat(locale, { style: 'currency', currency }).formatToParts(1);
    const sign = parts.find(({ type }) => type === 'currency')?.value ?? currency;
    return [sign.normalize('NFKC').replace(/\.$/, ''), currency];
  });
  const rupees = RUPEES.get(region ?? '');
  if (rupees) signs.push(['Rs', rupees]);
  return new Map(signs.filter(([sign]) => hasCountry || !SHARED_SIGNS.has(sign)));
});

/** An ISO 4217 code where the text and the locale tell it, or else the sign as it is written. */
export function currencyIn(written: string, locale: string): string | undefined {
  const text = written.normalize('NFKC');
  // Beside the amount or a sign, so that "ALL SIZES" is not taken for Albanian lek.
  const codes = text.match(
    /(?<![A-Z])[A-Z]{3}(?=\s?[-\d\p{Sc}])|(?<=[\d\p{Sc}]\s?)[A-Z]{3}(?!\p{L}|\s[A-Z]{2})/gu,
  );
  const code =
    codes?.find((letters) => CODES.has(letters)) ??
    text.match(/\b[A-Z]{3}\b/g)?.find((letters) => PLAIN_CODES.includes(letters));
  const sign = SIGN.exec(text)?.[0].replace('Kr', 'kr');
  if (code || !sign) return code;
  return codesBySign(locale).get(sign) ?? codesBySign('en').get(sign) ?? OTHER_SPELLINGS.get(sign) ?? sign;
}

/** How many decimals prices have in a currency. Some coins exist only in the standard. */
export const decimalsOf = remembering((currency): number => {
  if (/^(¥|IDR|HUF|COP)$/.test(currency)) return 0;
  if (!CODES.has(currency)) return 2;
  return (
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2
  );
});

/** The sign that a currency shares with others, or nothing. */
export const sharedSignOf = remembering((currency): string => {
  const format =
    CODES.has(currency) &&
    new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
  const sign = (format && format.formatToParts(1).find(({ type }) => type === 'currency')?.value) || '';
  return SHARED_SIGNS.has(sign) ? sign : '';
});
