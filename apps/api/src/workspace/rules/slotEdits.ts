import { z } from 'zod';
import { nameSlot, selectSlot, type Rule, type Slot } from '../../engine/extraction/index.ts';
import type { Edit } from '../changes/Edit.ts';
import { ABOUT_SLOT, drillOf, ON_SLOT, openColumn } from './openSlot.ts';
import { definitionOf, openRule, saveRule } from './storedRules.ts';

const NAMING = ABOUT_SLOT.extend({
  name: z.string().nullable(),
  /** Only an undo asks for these: the key to go back to, and the tick if naming changed it. */
  key: z.string().nullable().optional(),
  selected: z.boolean().optional(),
});

type Naming = z.infer<typeof NAMING>;

export const slotName: Edit<Naming> = {
  ...ON_SLOT,
  name: 'slotName',
  state: NAMING,
  subjects: ({ slotId }) => [`slot ${slotId} name`],
  describe: ({ name }) =>
    name === null
      ? { type: 'SlotNameCleared', description: 'cleared a column’s name' }
      : { type: 'SlotNamed', description: `named a column “${name}”` },
  prepare: (_actor, after) => async (transaction) => {
    const { row, rule, slot, reliesOn } = await openColumn(transaction, after.slotId);
    const isUndo = after.key !== undefined;
    const selected = after.selected ?? (slot.selected || (!isUndo && after.name !== null));
    await saveRule(transaction, row, { rule: selectSlot(rename(rule, slot, after), slot.id, selected) });
    const tick = selected === slot.selected ? {} : { selected: slot.selected };
    const before = { slotId: after.slotId, name: slot.name, key: slot.key, ...tick };
    return { before, after: { ...after, selected }, reliesOn };
  },
};

/** A slot's first name makes its key, so an old key comes back by being given as the first name. */
function rename(rule: Rule, slot: Slot, { name, key }: Naming): Rule {
  return nameSlot(key && !slot.key ? nameSlot(rule, slot.id, key) : rule, slot.id, name);
}

export const slotSelection: Edit<{ slotId: string; selected: boolean }> = {
  ...ON_SLOT,
  name: 'slotSelection',
  state: ABOUT_SLOT.extend({ selected: z.boolean() }),
  subjects: ({ slotId }) => [`slot ${slotId} selected`],
  describe: ({ selected }) => ({
    type: 'SlotSelected',
    description: `${selected ? 'ticked' : 'unticked'} a column`,
  }),
  prepare: (_actor, after) => async (transaction) => {
    const { row, rule, slot, reliesOn } = await openColumn(transaction, after.slotId);
    await saveRule(transaction, row, { rule: selectSlot(rule, slot.id, after.selected) });
    return { before: { ...after, selected: slot.selected }, after, reliesOn };
  },
};

/** Ticks or unticks several slots of one rule. The change lists only those whose tick it changed. */
export const slotsSelection: Edit<{ ruleId: string; slotIds: string[]; selected: boolean }> = {
  name: 'slotsSelection',
  state: z.object({ ruleId: z.string(), slotIds: z.array(z.string()), selected: z.boolean() }),
  session: ({ ruleId }) => ruleId,
  subjects: ({ slotIds, selected }) =>
    slotIds.flatMap((slotId) => slotSelection.subjects({ slotId, selected })),
  voidedBy: ({ slotIds }) => slotIds.map(drillOf),
  describe: ({ slotIds: { length }, selected }) => ({
    type: 'SlotsSelected',
    description: `${selected ? 'ticked' : 'unticked'} ${length === 1 ? 'a column' : `${length} columns`}`,
  }),
  prepare: (_actor, wanted) => async (transaction) => {
    const { selected } = wanted;
    const row = await openRule(transaction, wanted.ruleId);
    const opened = await Promise.all(wanted.slotIds.map((id) => openColumn(transaction, id, row)));
    const rule = opened.reduce((own, { slot }) => selectSlot(own, slot.id, selected), definitionOf(row));
    await saveRule(transaction, row, { rule });
    const after = {
      ...wanted,
      slotIds: wanted.slotIds.filter((_, at) => opened[at].slot.selected !== selected),
    };
    const reliesOn = [...new Set(opened.flatMap((each) => each.reliesOn))];
    return { before: { ...after, selected: !selected }, after, reliesOn };
  },
};
