import type { Rule, Slot } from '../extraction/rules/Rule.ts';
import { selectedSlots } from '../extraction/rules/slots.ts';
import { isImageAddress } from '../isImageAddress.ts';

const NAMES_AN_ID = /\b(?:id|sku|isbn|ean|gtin|doi)\b/i;

/**
 * The slots by which a record is best known again in a later crawl: a number given to it, its link, or its name.
 * A price is never chosen, since that is what changes. Failing those it is all its values, so that a record is never
 * taken for the one that had its place. None means its page, which is right for a detail page.
 * `valuesOf` gives a slot's value in each record of one page.
 */
export function suggestKey(rule: Rule, valuesOf: (slot: Slot) => string[]): string[] {
  if (rule.records.kind === 'page') return [];
  const selected = selectedSlots(rule);
  const candidates = selected.filter((slot) => {
    const values = valuesOf(slot);
    const tellsApart = !values.includes('') && new Set(values).size === values.length;
    return !slot.multiple && tellsApart && !values.some(isImageAddress);
  });
  const typeOf = ({ type, suggestedType }: Slot): string => (type === 'text' ? suggestedType : type);
  const best =
    candidates.find(({ name, suggestedName }) => NAMES_AN_ID.test(name ?? suggestedName ?? '')) ??
    candidates.find((slot) => typeOf(slot) === 'url') ??
    candidates.find((slot) => ['text', 'email'].includes(typeOf(slot))) ??
    candidates.find((slot) => typeOf(slot) === 'date');
  return (best ? [best] : selected).map(({ id }) => id);
}
