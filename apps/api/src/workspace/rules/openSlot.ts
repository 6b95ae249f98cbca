import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import type { RuleRow } from '../../database/rows.ts';
import { findSlot, type Rule, type Slot } from '../../engine/extraction/index.ts';
import { notFound } from '../access/projectOf.ts';
import { goneRefusal } from '../changes/conflicts.ts';
import { joinSlotId, splitSlotId } from './slotIds.ts';
import { definitionOf, openRule, statusOf } from './storedRules.ts';

/** The slot that a state is about, by the id that clients know it by. */
export const ABOUT_SLOT = z.object({ slotId: z.string() });

interface OpenSlot {
  row: RuleRow;
  rule: Rule;
  slot: Slot;
  /** The slots that it is a part of, the nearest first. */
  wholes: Slot[];
  /** An edit of the slot relies on its rule existing, and on those slots being drilled down. */
  reliesOn: string[];
}

export function drillOf(slotId: string): string {
  return `slot ${slotId} drilled`;
}

/** What the edits of one slot have in common. */
export const ON_SLOT = {
  session: ({ slotId }: { slotId: string }): string => splitSlotId(slotId).ruleId,
  voidedBy: ({ slotId }: { slotId: string }): string[] => [drillOf(slotId)],
};

export async function findStoredSlot(prisma: Transaction, id: string): Promise<OpenSlot> {
  return slotIn(await openRule(prisma, splitSlotId(id).ruleId), id);
}

function slotIn(row: RuleRow, id: string): OpenSlot {
  const { ruleId, slotId } = splitSlotId(id);
  const rule = definitionOf(row);
  const found = ruleId === row.id && findSlot(rule, slotId);
  if (!found) throw notFound('slot');
  const wholes: Slot[] = [];
  for (let whole = found.parent; whole; whole = findSlot(rule, whole.id)?.parent ?? null) wholes.push(whole);
  const reliesOn = [statusOf(ruleId), ...wholes.map((whole) => drillOf(joinSlotId(ruleId, whole.id)))];
  return { row, rule, slot: found.slot, wholes, reliesOn };
}

/** A slot that is in sight, itself or in its parts. */
export async function openSlot(prisma: Transaction, id: string, ofRule?: RuleRow): Promise<OpenSlot> {
  const found = ofRule ? slotIn(ofRule, id) : await findStoredSlot(prisma, id);
  const { row, wholes } = found;
  const joined = wholes.find(({ drilled }) => !drilled);
  if (!joined) return found;
  const subject = drillOf(joinSlotId(row.id, joined.id));
  throw await goneRefusal(prisma, row.projectId, subject, 'joined this column with its other parts again');
}

/** A slot that is a column of the spreadsheet now. To name, tick or type any other would seem to do nothing. */
export async function openColumn(prisma: Transaction, id: string, ofRule?: RuleRow): Promise<OpenSlot> {
  const found = await openSlot(prisma, id, ofRule);
  if (!found.slot.drilled) return found;
  throw await goneRefusal(prisma, found.row.projectId, drillOf(id), 'split this column into parts');
}
