import { z } from 'zod';
import type { ChangeRow } from '../../database/rows.ts';
import { rollUp, type Rule } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import { applyEdit, findRepeated, type EditOptions } from '../changes/applyEdit.ts';
import { refuseIfOthersChanged } from '../changes/conflicts.ts';
import type { Edit } from '../changes/Edit.ts';
import type { Actor } from '../node/Workspace.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { namePartsAfter } from './namePartsAfter.ts';
import { ABOUT_SLOT, ON_SLOT, drillOf, findStoredSlot, openSlot } from './openSlot.ts';
import { drillDownTask } from './ruleTasks.ts';
import { joinSlotId } from './slotIds.ts';
import { countSpreadsheet } from './readSpreadsheet.ts';
import { saveRule, trainingVersionIds } from './storedRules.ts';
import type { SpreadsheetTop } from './trainingRecords.ts';

export const slotDrill: Edit<{ slotId: string; drilled: boolean }> = {
  ...ON_SLOT,
  name: 'slotDrill',
  state: ABOUT_SLOT.extend({ drilled: z.boolean() }),
  subjects: ({ slotId }) => [drillOf(slotId)],
  describe: ({ drilled }) =>
    drilled
      ? { type: 'SlotDrilledDown', description: 'split a column' }
      : { type: 'SlotRolledUp', description: 'joined a split column again' },
  async prepare({ workspace: { prisma, engine } }, after) {
    const { row, rule, slot, wholes, reliesOn } = await openSlot(prisma, after.slotId);
    const revise = async (): Promise<{ rule: Rule; records?: SpreadsheetTop }> => {
      if (after.drilled === slot.drilled) return { rule };
      if (!after.drilled) return { rule: rollUp(rule, slot.id) };
      const pages = await loadVersions(prisma, await trainingVersionIds(prisma, row.id));
      const total = await countSpreadsheet(prisma, row);
      const split = await engine.run(drillDownTask, { rule, slotId: slot.id, pages, total });
      const name = slot.name ?? (wholes.some((whole) => whole.name) ? slot.suggestedName : null);
      return name ? { ...split, rule: namePartsAfter(split.rule, slot.id, name) } : split;
    };
    const revised = await revise();
    return async (transaction) => {
      await saveRule(transaction, row, revised);
      return { before: { ...after, drilled: slot.drilled }, after, reliesOn };
    };
  },
};

/** A client may point at the drilled slot, or at one of the parts that stand in its place. */
export async function rollUpSlot(actor: Actor, id: string, options: EditOptions): Promise<ChangeRow> {
  const { prisma } = actor.workspace;
  const { row, slot, wholes } = await findStoredSlot(prisma, id);
  // After a roll-up the slot's id means the level above, so these checks come before the id is used.
  const repeated = await findRepeated(prisma, actor, options.opId, slotDrill);
  if (repeated) return repeated;
  if (typeof options.baseSeq === 'number')
    await refuseIfOthersChanged(prisma, actor, options.baseSeq, { subjects: [drillOf(id)] });

  const whole = slot.drilled ? slot : wholes.at(0);
  if (!whole) throw new InputError('This column is not a part of another, so there is nothing to roll up.');
  return applyEdit(actor, slotDrill, { slotId: joinSlotId(row.id, whole.id), drilled: false }, options);
}
