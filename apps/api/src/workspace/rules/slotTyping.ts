import { z } from 'zod';
import { typeSlot } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { knownLocale } from '../../engine/locales.ts';
import { SLOT_TYPES, type SlotType } from '../../engine/values/SlotType.ts';
import type { Edit } from '../changes/Edit.ts';
import { ABOUT_SLOT, ON_SLOT, openColumn } from './openSlot.ts';
import { definitionOf, openRule, saveRule, statusOf } from './storedRules.ts';

export const slotTyping: Edit<{ slotId: string; type: SlotType }> = {
  ...ON_SLOT,
  name: 'slotTyping',
  state: ABOUT_SLOT.extend({ type: z.enum(SLOT_TYPES) }),
  subjects: ({ slotId }) => [`slot ${slotId} type`],
  describe: ({ type }) => ({ type: 'SlotTyped', description: `set a column’s type to ${type}` }),
  prepare: (_actor, after) => async (transaction) => {
    const { row, rule, slot, reliesOn } = await openColumn(transaction, after.slotId);
    await saveRule(transaction, row, { rule: typeSlot(rule, slot.id, after.type) });
    return { before: { ...after, type: slot.type }, after, reliesOn };
  },
};

/** A locale as it is kept. */
export function checkLocale(typed: string | null | undefined): string | null {
  if (!typed) return null;
  const locale = knownLocale(typed);
  if (locale) return locale;
  throw new InputError(`"${typed}" is not a known locale. Give a language tag, such as "en-GB" or "de".`);
}

export const ruleLocale: Edit<{ ruleId: string; locale: string | null }> = {
  name: 'ruleLocale',
  session: ({ ruleId }) => ruleId,
  state: z.object({ ruleId: z.string(), locale: z.string().nullable() }),
  subjects: ({ ruleId }) => [`rule ${ruleId} locale`],
  describe: ({ locale }) => ({
    type: 'RuleConfigured',
    description: `set a rule to read values by ${locale ?? 'each page’s locale'}`,
  }),
  prepare: (_actor, after) => async (transaction) => {
    const row = await openRule(transaction, after.ruleId);
    const rule = definitionOf(row);
    await saveRule(transaction, row, { rule: { ...rule, locale: after.locale } });
    return { before: { ...after, locale: rule.locale }, after, reliesOn: [statusOf(row.id)] };
  },
};
