import { z } from 'zod';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { RuleRow } from '../../../database/rows.ts';
import { columnsOf, type Slot } from '../../../engine/extraction/index.ts';
import { InputError } from '../../../engine/InputError.ts';
import type { Edit } from '../../changes/Edit.ts';
import { openColumn } from '../../rules/openSlot.ts';
import { joinSlotId } from '../../rules/slotIds.ts';
import { definitionOf, openRule, saveRule, statusOf } from '../../rules/storedRules.ts';

const ABOUT_RULE = z.object({ ruleId: z.string() });
const PAGES = ABOUT_RULE.extend({ urlPattern: z.string().nullable(), topicPageId: z.string().nullable() });
const KEY = ABOUT_RULE.extend({ keySlotIds: z.array(z.string()).nullable() });
const DISTINCT = ABOUT_RULE.extend({ distinct: z.boolean() });
const FOLLOWING = ABOUT_RULE.extend({
  linkSlotId: z.string().nullable(),
  detailRuleId: z.string().nullable(),
});

export type Narrowing = z.infer<typeof PAGES>;
export type Keying = z.infer<typeof KEY>;
export type Following = z.infer<typeof FOLLOWING>;

export const rulePages: Edit<Narrowing> = {
  name: 'rulePages',
  state: PAGES,
  session: ({ ruleId }) => ruleId,
  subjects: ({ ruleId }) => [`rule ${ruleId} pages`],
  describe: ({ urlPattern, topicPageId }) => ({
    type: 'RuleConfigured',
    description:
      urlPattern || topicPageId ? 'narrowed a rule to some pages' : 'set a rule to run on all pages',
  }),
  prepare: (_actor, after) => async (transaction) => {
    const { ruleId, ...settings } = after;
    const { urlPattern, topicPageId } = await configure(transaction, ruleId, settings);
    return { before: { ruleId, urlPattern, topicPageId }, after, reliesOn: [statusOf(ruleId)] };
  },
};

export const ruleKey: Edit<Keying> = {
  name: 'ruleKey',
  state: KEY,
  session: ({ ruleId }) => ruleId,
  subjects: ({ ruleId }) => [`rule ${ruleId} key`],
  describe: () => ({ type: 'RuleConfigured', description: 'changed what tells a rule’s records apart' }),
  prepare: (_actor, after) => async (transaction) => {
    const row = await openRule(transaction, after.ruleId);
    const rule = definitionOf(row);
    const columns = columnsOf(rule);
    if (after.keySlotIds?.some((id) => !columns.some(({ slotId }) => slotId === id))) {
      throw new InputError('A key can only be made of the rule’s own ticked columns.');
    }
    await saveRule(transaction, row, { rule: { ...rule, keySlotIds: after.keySlotIds } });
    return { before: { ...after, keySlotIds: rule.keySlotIds }, after, reliesOn: [statusOf(row.id)] };
  },
};

export const ruleDistinct: Edit<z.infer<typeof DISTINCT>> = {
  name: 'ruleDistinct',
  state: DISTINCT,
  session: ({ ruleId }) => ruleId,
  subjects: ({ ruleId }) => [`rule ${ruleId} distinct`],
  describe: ({ distinct }) => ({
    type: 'RuleConfigured',
    description: distinct ? 'set a rule to give each thing once' : 'set a rule to give every listing',
  }),
  prepare: (_actor, after) => async (transaction) => {
    const row = await openRule(transaction, after.ruleId);
    const rule = definitionOf(row);
    await saveRule(transaction, row, { rule: { ...rule, distinct: after.distinct } });
    return { before: { ...after, distinct: rule.distinct ?? false }, after, reliesOn: [statusOf(row.id)] };
  },
};

export const ruleFollowing: Edit<Following> = {
  name: 'ruleFollowing',
  state: FOLLOWING,
  session: ({ ruleId }) => ruleId,
  subjects: ({ ruleId }) => [`rule ${ruleId} following`],
  describe: ({ detailRuleId }) => ({
    type: 'RuleConfigured',
    description: detailRuleId ? 'set a rule to follow its links' : 'stopped a rule following its links',
  }),
  prepare: (_actor, after) => async (transaction) => {
    const { ruleId, ...settings } = after;
    if (after.linkSlotId && after.detailRuleId) {
      checkLink((await openColumn(transaction, joinSlotId(ruleId, after.linkSlotId))).slot);
      checkDetailRule(ruleId, await openRule(transaction, after.detailRuleId));
    }
    const { linkSlotId, detailRuleId } = await configure(transaction, ruleId, settings);
    return { before: { ruleId, linkSlotId, detailRuleId }, after, reliesOn: [statusOf(ruleId)] };
  },
};

/** Answers with the rule as it was. */
async function configure(transaction: Transaction, id: string, settings: Partial<RuleRow>): Promise<RuleRow> {
  const row = await openRule(transaction, id);
  await transaction.rule.update({ where: { id }, data: { ...settings, revision: { increment: 1 } } });
  return row;
}

function checkLink({ selected, type, suggestedType }: Slot): void {
  if (type !== 'url' && suggestedType !== 'url') {
    throw new InputError('This column does not hold links. Choose one that does, or give it the type URL.');
  }
  if (!selected) throw new InputError('Tick the column of the link first.');
}

function checkDetailRule(ruleId: string, detail: RuleRow): void {
  if (detail.id === ruleId)
    throw new InputError('A rule cannot follow a link to itself. Choose another rule.');
  const { records, variants } = definitionOf(detail);
  if (records.kind !== 'page' || variants) {
    throw new InputError(`“${detail.name}” reads a list. Choose a rule that finds one record on a page.`);
  }
}
