// The words and letters that abridge a number: "1.2k", "3 Mio.", "45 Lac", "5万".

import { remembering } from '../remembering.ts';

/** By the power of ten. These mean the same wherever they are written. */
const WORDS: Record<number, string> = {
  3: 'thousand tsd tausend tys тыс ribu rb nghìn tkr 千 천 ألف الف آلاف هزار हज़ार हजार พัน',
  4: '万 萬 만 หมื่น',
  5: 'lakh lakhs lac lacs lpa लाख แสน',
  6: 'million millions millionen millones milioni milhões miljoen mio mn mln млн juta jt triệu mill mkr mdp 百万 백만 مليون ملايين میلیون ล้าน',
  7: 'crore crores cr 千万 천만 करोड़',
  8: '億 亿 억',
  9: 'bn bln mrd mld md mds mdkr milliard milliards milliarden млрд tỷ مليار میلیارد พันล้าน',
  12: 'tn trn 兆 万亿 조',
};
/** These have other senses in other languages: "mil" is a thousand in Spanish, and a German "Billion" is a trillion. */
const ENGLISH_WORDS: Record<number, string> = { 6: 'mil', 9: 'billion bil', 12: 'trillion tril' };
/** How the words for large numbers begin in other languages. On a page of another locale, their size is in doubt. */
const STEMS =
  /^(?:(?:m|b|tr)ill?[ijyh]{1,2}[oóõöaá]|м[иі]л[лиіь]+[оайяё]|тыс|тис|хил|tuhat|tus[ei]n|tis[ií]c|tysi[ąę]|tūkst|duizend|ezer$|bin$|mil[ae]$|mille$|mii$|χιλ|εκατ|δισ|אלף|מילי|লাখ|কোটি|হাজার)/u;
const LETTERS: Record<string, number> = { k: 3, K: 3, M: 6, B: 9 };
/** After any other number, these are units: metres, litres, tons. */
const MONEY_LETTERS: Record<string, number> = { ...LETTERS, m: 6, MM: 6, b: 9, T: 12 };

const byWord = (words: Record<number, string>): Map<string, number> =>
  new Map(
    Object.entries(words).flatMap(([power, own]) => own.split(' ').map((word) => [word, Number(power)])),
  );
const [POWERS, ENGLISH_POWERS] = [WORDS, ENGLISH_WORDS].map(byWord);
/** These scripts put no space after a word, so only the known ones can be told. */
const UNSPACED = '[百千]?[万萬]亿?|[백천]?만|[千億亿兆천억조]|พันล้าน|พัน|หมื่น|แสน|ล้าน';
const SPACED = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Bengali}]+(?![²³])`;
/** Initials, such as the Dutch "k.k.", are no word. */
const WORD = new RegExp(String.raw`^(\s?)(?!\p{L}\.\p{L}(?!\p{L}))(${SPACED}|${UNSPACED})`, 'u');
/** A letter before a currency's code: "12 MSEK", "450 TEUR". */
const PREFIXED_CODE = /^([kKTM])(?:SEK|NOK|DKK|EUR|USD|CHF|GBP)$/;

/** A pattern for the end of a number such as "1.2×10³". Its one group is the exponent. */
export const TIMES_TEN = String.raw`\s?[×x·]\s?10(⁻?[⁰¹²³⁴-⁹]{1,2})(?![⁰¹²³⁴-⁹])`;

/** A pattern for any of the words and letters after a price. */
export const MAGNITUDE = [...POWERS.keys(), ...ENGLISH_POWERS.keys(), 'l']
  .flatMap((word) => [word, word[0].toUpperCase() + word.slice(1)])
  .concat(Object.keys(MONEY_LETTERS))
  .sort((a, b) => b.length - a.length)
  .join('|');

/** The power of ten of each word or letter that a locale abridges numbers with. */
const localPowers = remembering((locale): Map<string, number> => {
  const powers = new Map<string, number>();
  for (const compactDisplay of ['short', 'long'] as const) {
    const format = new Intl.NumberFormat(locale, { notation: 'compact', compactDisplay });
    for (const power of [3, 4, 6, 8, 9, 12]) {
      for (const times of ['1', '2', '5']) {
        const parts = format.formatToParts(Number(`${times}e${power}`));
        const words = parts.filter(({ type }) => type === 'compact');
        const word = words[0]?.value.toLowerCase().replace(/\.$/, '') ?? '';
        if (words.length === 1 && parts[0].value === times) powers.set(word, power);
      }
    }
  }
  return powers;
});

/** The power of ten that the text after a number stands for: 0 if it abridges nothing, and null if that is in doubt. */
export function powerAfter(after: string, locale: string | null, isMoney: boolean): number | null {
  const [found, space, word] = WORD.exec(after) ?? [];
  if (!found) return 0;
  const lower = word.toLowerCase();
  const local = localPowers(locale ?? 'en').get(lower);
  const prefix = PREFIXED_CODE.exec(word)?.[1];
  if (prefix) return prefix === 'M' ? 6 : 3;
  const power = (word.length > 1 ? local : undefined) ?? POWERS.get(lower);
  // "2 mil millones" is abridged twice.
  if (power)
    return powerAfter(after.slice(found.length).replace(/^\./, ''), locale, false) === 0 ? power : null;
  const isEnglish = locale === null || locale.startsWith('en');
  if (ENGLISH_POWERS.has(lower)) return isEnglish ? (ENGLISH_POWERS.get(lower) ?? null) : null;
  if (STEMS.test(lower)) return null;
  const letters = isMoney ? MONEY_LETTERS : LETTERS;
  // In Indonesian, "M" is a thousand millions. In Hungarian, "e" is a thousand.
  if (!isEnglish && local && local !== letters[word] && (isMoney || Object.hasOwn(letters, word)))
    return null;
  if (!Object.hasOwn(letters, word))
    return (isMoney ? word === 'L' : /^[mb]$/.test(word) && !space) ? null : 0;
  // "2700 K" is a temperature, and "4 B" a size. "T€" is a thousand in German.
  return (isMoney || !space) && (isEnglish || /[kKM]/.test(word)) ? letters[word] : null;
}

/** The start of the text after an amount, as far as it abridges that amount or may do so. */
export function magnitudeIn(after: string, locale: string | null): string {
  if (powerAfter(after, locale, true) === 0) return '';
  const word = WORD.exec(after)?.[0] ?? '';
  return word + magnitudeIn(after.slice(word.length), locale);
}
