import type { StandardColumn } from '../../reading/index.ts';
import { sampleOf } from '../training/buildRule.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { withVariants } from '../rules/readStandard.ts';
import type { Rule, Slot } from '../rules/Rule.ts';
import { pageSlots } from './standardSlots.ts';

/** What a variant has of its own, and enough of its product to know that by. */
const COLUMNS: StandardColumn[] = ['title', 'price', 'availability', 'sku', 'brand', 'variants'];

/** From a rule for products' pages, the one with a row for each variant. Nothing if none of the pages has variants. */
export function variantRule(products: Rule, pages: Excerpt[]): Rule | undefined {
  const records = sampleOf(pages).flatMap(withVariants);
  if (!records.some(({ variant }) => variant)) return undefined;
  const slots = pageSlots('product', records, COLUMNS).map((slot): Slot =>
    slot.role === 'variants' ? { ...slot, suggestedName: 'variant', multiple: false } : slot,
  );
  const idsOf = (...roles: StandardColumn[]): string[] =>
    slots.flatMap(({ id, role }) => (role && roles.includes(role) ? id : []));
  return {
    ...products,
    kind: 'product',
    variants: true,
    slots,
    keySlotIds: idsOf('title', 'variants'),
    corrections: [],
  };
}
