import type { Span } from '../../Page.ts';
import { spread } from '../../statistics.ts';
import { fitsTemplate } from '../../layout/Template.ts';
import { recordSpan, valueOf, type Excerpt } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { certain, combined, readSlots, type SlotResult } from './readSlots.ts';
import { withVariants } from './readStandard.ts';
import { recordsOn, templateTest } from './recordsOn.ts';
import { sightOf, type Correction, type Rule, type Slot } from './Rule.ts';
import { isSpare } from './slots.ts';
import { suitedTo } from './suitedTo.ts';
import { valueAt } from './valueAt.ts';

export interface ReadRecord {
  record: Excerpt;
  /** By the id of the slot. */
  readings: Map<string, SlotResult>;
}

/** Chooses which of the records that are found get read. */
export type Choice = (found: Excerpt[]) => Excerpt[];

/** An even sample of so many records says as much about a slot as all of them do. */
const SAMPLED_RECORDS = 200;

export function readRecords(rule: Rule, page: PageIndex, wanted: Slot[], choose?: Choice): ReadRecord[] {
  return Array.from(eachRecord(rule, page, wanted, choose), (read) => read());
}

/** Chooses an even sample, and the records at these places. */
export function sampleWith(places: Span[] = []): Choice {
  return (found) => {
    const sample = new Set(spread(found, SAMPLED_RECORDS));
    return found.filter(
      (record) => sample.has(record) || places.some((place) => isSameSpan(place, recordSpan(record))),
    );
  };
}

/**
 * The one run of a rule, behind both the preview and the rows. It gives a function for each record, which reads it.
 * Parts are read only where one of them is wanted, and nothing is kept, so a long list needs little memory.
 */
export function* eachRecord(
  saved: Rule,
  given: PageIndex,
  wanted: Slot[],
  choose: Choice = (found) => found,
): Generator<() => ReadRecord> {
  const page = given.inSight(sightOf(saved));
  if (saved.template && !fitsTemplate(saved.template, page.document)) return;
  const suited = suitedTo(page, saved);
  const ids = new Set(wanted.map(({ id }) => id));
  const holdsWanted = ({ parts }: Slot): boolean =>
    parts.some((part) => ids.has(part.id) || holdsWanted(part));
  // Parsing a script takes longer than all the rest.
  const slots = suited.slots.filter((slot) => !isSpare(slot) || ids.has(slot.id) || holdsWanted(slot));
  const rule = { ...suited, slots };
  const found = choose(recordsOn(page, rule.records));
  const corrections = rule.corrections.filter(({ url }) => url === page.url);
  const isOfTemplate = templateTest(page, rule, suited !== saved);
  for (const record of rule.variants ? found.flatMap(withVariants) : found) {
    const own = corrections.filter((correction) => isSameSpan(correction.record, recordSpan(record)));
    const top = readSlots(rule.slots, record);
    if (own.length > 0 ? own.some(({ slotId }) => slotId === null) : !isOfTemplate(top)) continue;
    const readings = new Map<string, SlotResult>();
    const keep = (slot: Slot, result: SlotResult): void => {
      const reading = corrected(
        result,
        page,
        slot,
        own.findLast(({ slotId }) => slotId === slot.id),
      );
      readings.set(slot.id, reading);
      if (!holdsWanted(slot)) return;
      const items = reading.excerpts.map((excerpt) => readSlots(slot.parts, excerpt));
      slot.parts.forEach((part, index) => {
        const inner = combined(
          items.map((item) => item[index]),
          part.multiple || items.length > 1,
        );
        keep(part, { ...inner, confidence: () => inner.confidence() * reading.confidence() });
      });
    };
    yield () => {
      rule.slots.forEach((slot, index) => keep(slot, top[index]));
      return { record, readings };
    };
  }
}

export function isSameSpan(a: Span, b: Span): boolean {
  return a.start === b.start && a.end === b.end;
}

/** A person's word stands even where the rule could not learn it, for as long as the page still says the same. */
function corrected(
  found: SlotResult,
  page: PageIndex,
  slot: Slot,
  correction: Correction | undefined,
): SlotResult {
  if (!correction) return found;
  const excerpts = correction.values.flatMap((value) => valueAt(page, value, slot) ?? []);
  const holds = correction.values.every(
    ({ text }, index) => excerpts[index] && valueOf(excerpts[index]) === text,
  );
  return holds ? certain(excerpts, true) : found;
}
