import { InputError } from '../InputError.ts';
import type { Page } from '../Page.ts';
import { PageIndex } from './page/PageIndex.ts';
import { readRecords } from './rules/readRecords.ts';
import type { Rule } from './rules/Rule.ts';
import { requireSlot, withSlot } from './rules/slots.ts';
import { splitSlot } from './training/splitSlot.ts';

/** Splits a slot by the first encoding below its own that splits something. A slot rolled up gets its parts back. */
export function drillDown(rule: Rule, slotId: string, pages: Page[]): Rule {
  const slot = requireSlot(rule, slotId);
  if (slot.parts.length > 0) return withSlot(rule, slotId, { drilled: true });
  const values = pages
    .flatMap((page) => readRecords(rule, new PageIndex(page), [slot]))
    .flatMap(({ readings }) => readings.get(slotId)?.excerpts ?? []);
  if (values.length === 0)
    throw new InputError('This slot is empty on every training page, so there is nothing to split.');
  const parts = splitSlot(slot, values);
  if (parts.length === 0)
    throw new InputError('This slot cannot be split any further: its values hold no delimiter.');
  // What was being extracted goes on being extracted, in its parts.
  const kept = parts.map((part) => ({ ...part, selected: slot.selected && !part.folded }));
  return withSlot(rule, slotId, { drilled: true, parts: kept });
}
