import { InputError } from '../InputError.ts';
import type { Page } from '../Page.ts';
import type { Excerpt } from './page/Excerpt.ts';
import { readRecords, sampleWith, type Choice } from './rules/readRecords.ts';
import type { Rule, Slot } from './rules/Rule.ts';
import { requireSlot, selectSlot, visibleSlots, withSlot } from './rules/slots.ts';
import { indexPages } from './training/indexPages.ts';
import { MAX_ALIGNED, splitSlot } from './training/splitSlot.ts';

/** Splits a slot by the first encoding below its own that splits something. A slot rolled up gets its parts back. */
export function drillDown(rule: Rule, slotId: string, pages: Page[]): Rule {
  const slot = requireSlot(rule, slotId);
  if (slot.parts.length > 0) return withParts(rule, slot, slot.parts);
  const indexed = indexPages(pages);
  const valuesIn = (choose?: Choice): Excerpt[] =>
    indexed
      .flatMap((page) => readRecords(rule, page, [slot], choose))
      .flatMap(({ readings }) => readings.get(slotId)?.excerpts ?? []);
  const sampled = valuesIn(sampleWith());
  const values = sampled.length < MAX_ALIGNED ? valuesIn() : sampled;
  if (values.length === 0)
    throw new InputError('This slot is empty on every training page, so there is nothing to split.');
  const parts = splitSlot(slot, values);
  if (parts.length === 0)
    throw new InputError('This slot cannot be split any further: its values hold no delimiter.');
  return withParts(rule, slot, parts);
}

/** What was being extracted goes on being extracted, in its parts. */
function withParts(rule: Rule, { id, selected }: Slot, parts: Slot[]): Rule {
  const leaves = visibleSlots({ slots: parts });
  const heirs =
    selected && !leaves.some((part) => part.selected) ? leaves.filter(({ folded }) => !folded) : [];
  return heirs.reduce(
    (own, part) => selectSlot(own, part.id, true),
    withSlot(rule, id, { drilled: true, parts }),
  );
}
