// What a date's country changes in its reading: its calendar, its words for the afternoon, and the names of its zones.

import { flagged, type Flagged } from './Reading.ts';

const BUDDHIST_ERA = 543;
/** No page speaks of days this far ahead, so such a year is counted from another beginning. */
const FAR_YEAR = /(?<![\d:])2[4-7]\d\d(?![\d:])/;
const HIJRI_YEAR = /(?<![\d:])1[34]\d\d(?![\d:])/;
const THAI_MONTHS = [
  'มกราคม|ม.ค.',
  'กุมภาพันธ์|ก.พ.',
  'มีนาคม|มี.ค.',
  'เมษายน|เม.ย.',
  'พฤษภาคม|พ.ค.',
  'มิถุนายน|มิ.ย.',
  'กรกฎาคม|ก.ค.',
  'สิงหาคม|ส.ค.',
  'กันยายน|ก.ย.',
  'ตุลาคม|ต.ค.',
  'พฤศจิกายน|พ.ย.',
  'ธันวาคม|ธ.ค.',
].map((names) => new RegExp(`(\\d\\d?) ?(?:${names.replaceAll('.', '\\.')}) ?(?:พ\\.ศ\\. ?)?(\\d{4})`));
const EAST_ASIAN_DAY =
  /(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일号]\.? ?(?:[(（].{1,3}[)）]|(?:星期|周).|.요일|.曜日)?/;
const EAST_ASIAN_TIME =
  /(?:(오전|上午|午前|凌晨|早上)|(오후|下午|午後|晚上|中午(?! ?11)))? ?(?<![\d:])(\d\d?) ?(?:[:：](\d\d(?::\d\d)?)|[時时点點시](?![间間간]) ?(?:(\d\d?) ?[分분]|([半반]))?)/;

/** Abbreviations that several zones share: each zone's offset in minutes, by the locales that mean it. */
const SHARED_ZONES: Record<string, [locales: RegExp, minutes: number][]> = {
  CST: [
    [/^zh|-(CN|TW|HK|MO)$/, 480],
    [/^en(-US|-CA)?$|-MX$/, -360],
  ],
  IST: [
    [/^(hi|ta|te|mr|bn|gu)|-IN$/, 330],
    [/-IE$/, 60],
    [/^he|-IL$/, 120],
  ],
  BST: [
    [/^bn|-BD$/, 360],
    [/^/, 60],
  ],
  PST: [
    [/^(fil|tl)|-PH$/, 480],
    [/^/, -480],
  ],
  AST: [
    [/^ar|-SA$/, 180],
    [/^(en|fr|es)/, -240],
  ],
};

/** The text with its date and time in the calendar and the figures that the parser knows. */
export function inWesternForm(text: string, locale: string | null): string | Flagged {
  const isHijri = /^(fa|ps|ar)\b/.test(locale ?? '') || /\p{sc=Arabic}/u.test(text);
  if (isHijri && (HIJRI_YEAR.test(text) || /[١۱][٣۳٤۴]\p{Nd}\p{Nd}/u.test(text)))
    return flagged('is in the Persian or the Islamic calendar, which is not read');
  const isThai = /^(th|lo)\b/.test(locale ?? '') || /\p{sc=Thai}/u.test(text);
  if (!isThai && FAR_YEAR.test(text) && !/(?<!\d)(19|20)\d\d(?!\d)/.test(text))
    return flagged('has a year that may be of the Buddhist era. Give the rule the locale th');
  if (isThai) return fromThai(text);
  if (!/[\p{sc=Han}\p{sc=Hangul}]/u.test(text)) return text;
  return text
    .replace(EAST_ASIAN_DAY, '$1-$2-$3 ')
    .replace(EAST_ASIAN_TIME, (_, morning, afternoon, hour, clock, minutes = '0', half) => {
      const hours = morning || afternoon ? (Number(hour) % 12) + (afternoon ? 12 : 0) : hour;
      return ` ${hours}:${clock ?? (half ? '30' : minutes.padStart(2, '0'))} `;
    })
    .replace(/\.? +/g, ' ')
    .replace(/(\d{4}) (\d\d?) (\d\d?)(?![\d:])/, '$1-$2-$3');
}

function fromThai(text: string): string {
  const western = text.replace(FAR_YEAR, (year) => String(Number(year) - BUDDHIST_ERA));
  return THAI_MONTHS.reduce((own, month, index) => own.replace(month, `$2-${index + 1}-$1`), western);
}

/** The parser's option that gives a shared abbreviation in the text the sense that it has in the locale. */
export function zonesFor(
  text: string,
  locale: string | null,
): { timezones: Record<string, number> } | Flagged {
  const name = Object.keys(SHARED_ZONES).find((own) => new RegExp(`(?<![A-Z])${own}\\b`).test(text));
  if (name === undefined) return { timezones: {} };
  const minutes = SHARED_ZONES[name].find(([locales]) => locales.test(locale ?? 'en'))?.[1];
  if (minutes !== undefined) return { timezones: { [name]: minutes } };
  return flagged(`is in ${name}, which names several time zones. Give the rule a locale with its country`);
}
