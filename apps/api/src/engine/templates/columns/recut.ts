import type { Excerpt } from '../../extraction/page/Excerpt.ts';
import { readRecords } from '../../extraction/rules/readRecords.ts';
import type { Rule, Slot } from '../../extraction/rules/Rule.ts';
import { visibleSlots } from '../../extraction/rules/slots.ts';
import { share } from '../../statistics.ts';
import type { SamplePage } from '../sample/SamplePage.ts';
import { withSalePrices } from './withSalePrices.ts';

/** Divides a discovered rule's slots as a reader would, where that is not as their tags and punctuation do. */
export function recut(rule: Rule, pages: SamplePage[]): Rule {
  const records = pages.flatMap(({ index }) => readRecords(rule, index, []));
  const slots = rule.slots.map((slot) => {
    const values = records.flatMap(({ readings }) => readings.get(slot.id)?.excerpts ?? []);
    return withSalePrices(unsplit(slot, values), values);
  });
  return { ...rule, slots };
}

/**
 * Text that was cut at its punctuation is put together again, unless that set a price, a date or a number free, or
 * only took off what the template adds. A sentence keeps even an ending that all of them have.
 */
function unsplit(slot: Slot, values: Excerpt[] = []): Slot {
  if (!slot.drilled) return slot;
  const parts = visibleSlots({ slots: slot.parts });
  const isMereText = ({ encoding, suggestedType, multiple, folded }: Slot): boolean =>
    folded || (encoding === 'phrase' && suggestedType === 'text' && !multiple);
  const areSentences = !parts[0].folded && share(values, ({ text }) => /[.!?。]$/.test(text)) > 0.5;
  if (parts.every(isMereText) && (areSentences || parts.filter(({ folded }) => !folded).length > 1))
    return { ...slot, drilled: false, selected: true };
  return { ...slot, parts: slot.parts.map((part) => unsplit(part)) };
}
