import type { Page } from '../../Page.ts';
import { best, share, spread, sum } from '../../statistics.ts';
import { templateWith } from '../../layout/Template.ts';
import { isSameValue } from '../examples/TextSearch.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { columnsOf } from '../rules/columns.ts';
import { readSlots } from '../rules/readSlots.ts';
import { recordsOn } from '../rules/recordsOn.ts';
import type { Rule, Slot } from '../rules/Rule.ts';
import { findSlot, visibleSlots } from '../rules/slots.ts';
import { describeWholePage } from '../training/describeRecords.ts';
import { indexPagesFor } from '../training/indexPages.ts';
import { symptomsOn, type Symptom } from './checkRule.ts';
import { knownOn, knownShownOn, knownValues, pairRecords, type KnownRecord } from './KnownRecord.ts';
import { mendRecords } from './mendRecords.ts';
import { mendedByClues, mendedByValues } from './mendSlots.ts';

export interface Repair {
  /** Its columns keep their ids, names, keys and types. */
  rule: Rule;
  /** The columns that were wrong or not found, and now show no symptom. */
  repairedSlotIds: string[];
  /** What is still wrong. */
  symptoms: Symptom[];
}

type Pairs = Map<Excerpt, KnownRecord>;

/** Slots are described anew from so many records. */
const MAX_RECORDS = 40;

/** Proposes a rule for pages whose layout has changed, from the clues and the known values that still hold. */
export function repairRule(rule: Rule, pages: Page[], known: KnownRecord[] = []): Repair {
  const indexed = indexPagesFor(rule, pages);
  const before = symptomsOn(rule, indexed, known);
  const unchanged = { rule, repairedSlotIds: [], symptoms: before };
  if (before.length === 0) return unchanged;

  const withKnown = indexed.filter((page) => knownOn(page, known).length > 0);
  const taught = withKnown.length > 0 ? withKnown : indexed;
  const finder =
    rule.records.kind === 'page' ? rule.records : mendRecords(rule.records, rule.slots, taught, known);
  const found = taught.map((page) => recordsOn(page, finder));
  const earlierOn = finder.kind === 'nodes' && finder.locator.many ? knownShownOn : knownOn;
  const pairs = new Map(
    found.flatMap((own, index) => [...pairRecords(own, earlierOn(taught[index], known))]),
  );
  const records = spread(found.flat(), MAX_RECORDS);
  if (records.length === 0) return unchanged;

  const slots = mendedByClues(rule.slots, records).flatMap((slot, index) =>
    truestOf([slot, rule.slots[index]], records, pairs),
  );
  const readings = records.map((record) => readSlots(slots, record));
  const values = readings.flat().flatMap(({ excerpts }) => excerpts);
  const repaired: Rule = {
    ...rule,
    template:
      rule.template &&
      templateWith(
        rule.template,
        taught.filter((_, index) => found[index].length > 0).map(({ document }) => document),
      ),
    records: finder.kind === 'page' ? describeWholePage(values) : finder,
    corrections: rule.corrections.filter(({ slotId }) => slotId === null || findSlot({ slots }, slotId)),
    // A slot that nobody wants must not count against a page for having gone.
    slots: slots.map((slot, index) =>
      selectedIn(slot).length > 0
        ? slot
        : { ...slot, fill: share(readings, (row) => row[index].excerpts.length) },
    ),
  };
  const symptoms = symptomsOn(repaired, indexed, known);
  const ails = (own: Symptom[], id: string): boolean =>
    own.some(({ slotId }) => slotId === null || slotId === id);
  const repairedSlotIds = columnsOf(rule)
    .map(({ slotId }) => slotId)
    .filter((id) => ails(before, id) && !ails(symptoms, id));
  return { rule: repaired, repairedSlotIds, symptoms };
}

/**
 * The version of a slot that gives the most known values, or the slot as those values teach it. A drilled slot then
 * gives way to its selected parts, since only their values are known.
 */
function truestOf(versions: Slot[], records: Excerpt[], pairs: Pairs): Slot[] {
  const columns = selectedIn(versions[0]);
  const sample = spread([...pairs], 3 * MAX_RECORDS);
  const hits = (slots: Slot[]): number =>
    sum(
      sample.map(
        ([record, known]) =>
          slots.flatMap((slot) => verdictsOn(slot, [record], known)).filter(Boolean).length,
      ),
    );
  const byClues = best(versions, (slot) => hits([slot])) ?? versions[0];
  if (hits([byClues]) === sample.length * columns.length) return [byClues];
  const byValues = columns.flatMap((column) => mendedByValues(column, records, pairs) ?? []);
  return byValues.length === columns.length && hits(byValues) > hits([byClues]) ? byValues : [byClues];
}

/** For each selected slot in or under this one, whether it gives its known value. */
function verdictsOn(slot: Slot, holders: Excerpt[], known: KnownRecord): boolean[] {
  const values = holders.flatMap((holder) => readSlots([slot], holder)[0].excerpts);
  if (slot.drilled) return slot.parts.flatMap((part) => verdictsOn(part, values, known));
  const wanted = knownValues(known, slot.id);
  return slot.selected ? [!wanted || isSameValue(wanted.join('\0'), values.map(valueOf).join('\0'))] : [];
}

function selectedIn(slot: Slot): Slot[] {
  return visibleSlots({ slots: [slot] }).filter(({ selected }) => selected);
}
