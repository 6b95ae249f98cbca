import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { RuleRow } from '../../database/rows.ts';
import {
  findSlot,
  nameSlot,
  rollUp,
  selectSlot,
  type Rule,
  type Slot,
} from '../../engine/extraction/index.ts';
import { notFound } from '../accounts/projectOf.ts';
import type { Edit } from '../changes/Edit.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { joinSlotId, splitSlotId } from './slotIds.ts';
import { definitionOf, openRule, saveRule, trainingVersionIds } from './storedRules.ts';
import { InputError } from '../../engine/InputError.ts';

/** The slot that a state is about, by the id that clients know it by. */
export const ABOUT_SLOT = z.object({ slotId: z.string() });

interface OpenSlot {
  row: RuleRow;
  rule: Rule;
  slot: Slot;
  parent: Slot | null;
}

async function openSlot(prisma: Transaction, id: string): Promise<OpenSlot> {
  const { ruleId, slotId } = splitSlotId(id);
  const row = await openRule(prisma, ruleId);
  const rule = definitionOf(row);
  const found = findSlot(rule, slotId);
  if (!found) throw notFound('slot');
  return { row, rule, ...found };
}

/** `selected` is given by an undo: taking back a first name also takes back the tick that came with it. */
export const slotName: Edit<{ slotId: string; name: string | null; selected?: boolean }> = {
  name: 'slotName',
  state: ABOUT_SLOT.extend({ name: z.string().nullable(), selected: z.boolean().optional() }),
  subjects: ({ slotId }) => [`slot ${slotId} name`],
  describe: ({ name }) =>
    name === null
      ? { type: 'SlotNameCleared', description: 'cleared a column’s name' }
      : { type: 'SlotNamed', description: `named a column “${name}”` },
  prepare: (_actor, after) => async (transaction) => {
    const { row, rule, slot } = await openSlot(transaction, after.slotId);
    const named = nameSlot(rule, slot.id, after.name);
    await saveRule(transaction, row, {
      rule: after.selected === false ? selectSlot(named, slot.id, false) : named,
    });
    return { before: { slotId: after.slotId, name: slot.name, selected: slot.selected }, after };
  },
};

export const slotSelection: Edit<{ slotId: string; selected: boolean }> = {
  name: 'slotSelection',
  state: ABOUT_SLOT.extend({ selected: z.boolean() }),
  subjects: ({ slotId }) => [`slot ${slotId} selected`],
  describe: ({ selected }) => ({
    type: 'SlotSelected',
    description: `${selected ? 'ticked' : 'unticked'} a column`,
  }),
  prepare: (_actor, after) => async (transaction) => {
    const { row, rule, slot } = await openSlot(transaction, after.slotId);
    await saveRule(transaction, row, { rule: selectSlot(rule, slot.id, after.selected) });
    return { before: { ...after, selected: slot.selected }, after };
  },
};

export const slotDrill: Edit<{ slotId: string; drilled: boolean }> = {
  name: 'slotDrill',
  state: ABOUT_SLOT.extend({ drilled: z.boolean() }),
  subjects: ({ slotId }) => [`slot ${slotId} drilled`],
  describe: ({ drilled }) =>
    drilled
      ? { type: 'SlotDrilledDown', description: 'split a column' }
      : { type: 'SlotRolledUp', description: 'joined a split column again' },
  async prepare({ workspace: { prisma, engine } }, after) {
    const { row, rule, slot } = await openSlot(prisma, after.slotId);
    const drill = async (): Promise<{ rule: Rule; records: string }> => {
      const pages = await loadVersions(prisma, await trainingVersionIds(prisma, row.id));
      return engine.run('drillDown', { rule, slotId: slot.id, pages });
    };
    const revised =
      after.drilled === slot.drilled
        ? { rule }
        : after.drilled
          ? await drill()
          : { rule: rollUp(rule, slot.id) };
    return async (transaction) => {
      await saveRule(transaction, row, revised);
      return { before: { ...after, drilled: slot.drilled }, after };
    };
  },
};

/** A client may point at the drilled slot, or at one of the parts that stand in its place. */
export async function slotToRollUp(prisma: Transaction, id: string): Promise<string> {
  const { row, slot, parent } = await openSlot(prisma, id);
  const whole = slot.drilled ? slot : parent;
  if (!whole) throw new InputError('This column is not a part of another, so there is nothing to roll up.');
  return joinSlotId(row.id, whole.id);
}
