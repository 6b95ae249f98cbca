import { distinct } from '../../collections.ts';
import { valueOf, type Excerpt } from '../../extraction/page/Excerpt.ts';
import { readRecords, type ReadRecord } from '../../extraction/rules/readRecords.ts';
import type { Rule, Slot } from '../../extraction/rules/Rule.ts';
import { selectedSlots } from '../../extraction/rules/slots.ts';
import { thingOf } from '../../extraction/rules/thingOf.ts';
import { isImageAddress } from '../../isImageAddress.ts';
import { firstListings } from '../../rows/firstListings.ts';
import { mean, share } from '../../statistics.ts';
import type { SamplePage } from './SamplePage.ts';

/** What a rule gives on some pages. */
export interface Trial {
  rule: Rule;
  /** Those that have a record. */
  pages: SamplePage[];
  records: { page: SamplePage; excerpt: Excerpt; readings: ReadRecord['readings'] }[];
  columns: TriedColumn[];
}

export interface TriedColumn {
  slot: Slot;
  /** For each record, or '' where it has no value. */
  texts: string[];
  /** The first value of each record that has one. */
  values: Excerpt[];
  fill: number;
  kind: 'link' | 'image' | 'prose' | 'fact';
}

/** A column that this share of the records fill is one of their usual ones. */
export const WELL_FILLED = 0.7;
/** A longer value is running text. */
const LONGEST_FACT = 100;

export function tryRule(rule: Rule, pages: SamplePage[]): Trial {
  const slots = selectedSlots(rule);
  const records = pages.flatMap((page) =>
    readRecords(rule, page.index, slots).map(({ record, readings }) => ({ page, excerpt: record, readings })),
  );
  return {
    rule,
    pages: distinct(records, ({ page }) => page.number).map(({ page }) => page),
    records,
    columns: slots.map((slot) => {
      const cells = records.map(({ readings }) => readings.get(slot.id)?.excerpts ?? []);
      const texts = cells.map((excerpts) => excerpts.map(valueOf).join('\n'));
      const values = cells.flatMap((excerpts) => excerpts.slice(0, 1));
      return { slot, texts, values, fill: share(texts, Boolean), kind: kindOf(slot, values) };
    }),
  };
}

/** Gives a test that passes the records which become rows of a rule's dataset. */
export function becomesRow(rule: Rule): (record: Trial['records'][number]) => boolean {
  const [isFirst, slots] = [firstListings(), selectedSlots(rule)];
  return ({ excerpt, readings }) => !rule.distinct || isFirst(thingOf({ record: excerpt, readings }, slots));
}

function kindOf({ places, role, suggestedType }: Slot, values: Excerpt[]): TriedColumn['kind'] {
  const has = (attribute: string): boolean =>
    places.some((place) => place.kind === 'node' && place.attribute === attribute);
  if (
    role === 'image' ||
    has('src') ||
    (suggestedType === 'url' && share(values, ({ text }) => isImageAddress(text)) > 0.5)
  )
    return 'image';
  if (has('href') || suggestedType === 'url') return 'link';
  return mean(values.map((value) => valueOf(value).length)) > LONGEST_FACT ? 'prose' : 'fact';
}
