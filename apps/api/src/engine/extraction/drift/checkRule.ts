import type { Page } from '../../Page.ts';
import { valueOf } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { columnsOf } from '../rules/columns.ts';
import { readRecords, sampleWith } from '../rules/readRecords.ts';
import type { Rule, Slot } from '../rules/Rule.ts';
import { allSlots, requireSlot } from '../rules/slots.ts';
import { indexPagesFor } from '../training/indexPages.ts';
import { faultOfRecords, type PageRun } from './faultOfRecords.ts';
import { faultOfSlot, type Sighting } from './faultOfSlot.ts';
import { knownOn, knownValues, pairRecords, type KnownRecord } from './KnownRecord.ts';

/** A sign that pages no longer fit a rule. */
export interface Symptom {
  /** `null` if it is the records themselves that are not found. */
  slotId: string | null;
  message: string;
}

/** What shows that the layout of these pages is no longer the one that the rule was made for. Nothing, if it is. */
export function checkRule(rule: Rule, pages: Page[], known: KnownRecord[] = []): Symptom[] {
  return symptomsOn(rule, indexPagesFor(rule, pages), known);
}

export function symptomsOn(rule: Rule, pages: PageIndex[], known: KnownRecord[]): Symptom[] {
  const columns = columnsOf(rule);
  const slots = columns.map(({ slotId }) => requireSlot(rule, slotId));
  const runs = pages.map((page): PageRun => {
    const records = readRecords(rule, page, slots, known.length === 0 ? sampleWith() : undefined);
    const earlier = knownOn(page, known);
    const excerpts = records.map(({ record }) => record);
    const earlierCount = known.filter(({ url }) => url === page.url).length;
    return { page, records, earlier, earlierCount, pairs: pairRecords(excerpts, earlier) };
  });
  const ofSlots = columns.flatMap(({ slotId, header }, index): Symptom[] => {
    const earlier = runs.flatMap((run) => run.earlier.map((own) => knownValues(own, slotId)));
    const given = earlier.filter((values) => values !== undefined);
    const fault = faultOfSlot(slots[index], sightingsOf(slots[index], rule, runs), given);
    return fault ? [{ slotId, message: `"${header}" ${fault}.` }] : [];
  });
  const message = faultOfRecords(rule, runs);
  return message ? [{ slotId: null, message }, ...ofSlots] : ofSlots;
}

function sightingsOf(slot: Slot, rule: Rule, runs: PageRun[]): Sighting[] {
  const lineage = allSlots(rule).filter((above) => allSlots({ slots: [above] }).includes(slot));
  return runs.flatMap(({ records, pairs }) =>
    records.map(({ record, readings }) => ({
      record,
      values: readings.get(slot.id)?.excerpts.map(valueOf) ?? [],
      vote: Math.min(1, ...lineage.map(({ id }) => readings.get(id)?.highest() ?? 0)),
      known: knownValues(pairs.get(record), slot.id),
    })),
  );
}
