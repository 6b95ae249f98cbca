import { cached } from '../../collections.ts';
import { isWebAddress } from '../../isWebAddress.ts';
import { best, share, spread } from '../../statistics.ts';
import { squeeze, type Excerpt } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { wholePage } from '../rules/recordsOn.ts';
import type { Value } from '../rules/Rule.ts';

/** A record as it was while the rule still worked. */
export interface KnownRecord {
  url: string;
  /** By the id of the slot: the text as the page showed it. */
  values: Record<string, Value>;
}

/** So many of a page's known records stand for it. */
const MAX_KNOWN_A_PAGE = 30;
/** A record of a list is a known one if it has this share of its text. */
const MIN_HELD = 0.5;
const MOST = 0.8;
/** So many known records are looked for on a page that has lost its own. */
const MAX_SEARCHED = 1000;

const visibleTexts = new WeakMap<KnownRecord, string[]>();

export function knownOn({ url }: PageIndex, known: KnownRecord[]): KnownRecord[] {
  return spread(
    known.filter((record) => record.url === url),
    MAX_KNOWN_A_PAGE,
  );
}

/** The known records that a page shows now, whichever page had them, as a paginated list moves on. Failing those, its own. */
export function knownShownOn(page: PageIndex, known: KnownRecord[]): KnownRecord[] {
  const text = squeeze(wholePage(page).text);
  const isShown = (record: KnownRecord): boolean => shareHeld(record, text) >= MIN_HELD;
  const own = knownOn(page, known);
  if (share(own, isShown) > MOST) return own;
  const shown = spread(known, MAX_SEARCHED).filter(isShown);
  return shown.length > 1 ? spread(shown, MAX_KNOWN_A_PAGE) : own;
}

/** `undefined` if nothing is known of the slot, as opposed to its having been empty. */
export function knownValues(known: KnownRecord | undefined, slotId: string): string[] | undefined {
  const value = known?.values[slotId];
  return value === undefined ? undefined : [value ?? []].flat();
}

/** The share of a known record's visible text that is in a text with no whitespace. */
export function shareHeld(known: KnownRecord, squeezed: string): number {
  let [held, total] = [0, 0];
  for (const text of cached(visibleTexts, known, () => visibleTextsOf(known))) {
    // The root keeps one long description from speaking for the whole record.
    total += Math.sqrt(text.length);
    if (squeezed.includes(text)) held += Math.sqrt(text.length);
  }
  return held / (total || 1);
}

function visibleTextsOf({ values }: KnownRecord): string[] {
  return Object.values(values)
    .flatMap((value) => value ?? [])
    .filter((text) => !isWebAddress(text))
    .map(squeeze);
}

/** Which of a page's records are the known ones. They are told by their text, since no slot can be trusted. */
export function pairRecords(records: Excerpt[], known: KnownRecord[]): Map<Excerpt, KnownRecord> {
  // Variants share their page's text.
  if (known.length === 0 || records.at(0)?.variant) return new Map();
  if (records.length === 1 && known.length === 1) return new Map([[records[0], known[0]]]);
  const pairs = new Map<Excerpt, KnownRecord>();
  const free = new Map(records.map((record) => [record, squeeze(record.text)]));
  const closest = (own: KnownRecord): [Excerpt, string] | undefined =>
    best(free, ([, text]) => shareHeld(own, text));
  // Whole matches go first, so that a record that has gone does not take one that only resembles it.
  const unpaired = (wanted: KnownRecord[], least: number): KnownRecord[] =>
    wanted.filter((own) => {
      const match = closest(own);
      if (!match || shareHeld(own, match[1]) < least) return true;
      pairs.set(match[0], own);
      return !free.delete(match[0]);
    });
  const changed = unpaired(known, 1);
  const unchanged = new Map(pairs);
  // Where most of a list is new, the few records that half match do so by chance.
  return unpaired(changed, MIN_HELD).length > known.length / 2 ? unchanged : pairs;
}
