import { useState } from 'react';
import { usePresence, useSharing } from '../presence/PresenceContext.ts';
import type { ShownSlot } from '../workbench/useRule.ts';
import type { HeldColumn, Sheet } from './Sheet.ts';

/**
 * Keeps a column whose name is half typed on the screen, even when a teammate splits, joins or folds it.
 * What was typed is then not lost in mid-word: on saving, the server says who changed the column.
 */
export function useHeldColumn(slots: ShownSlot[]): Pick<Sheet, 'slots' | 'namingId' | 'onNaming'> {
  const [held, setHeld] = useState<HeldColumn>();
  const { followed } = usePresence();
  useSharing({ slotId: held?.slot.id });
  const isGone = held && !slots.some(({ id }) => id === held.slot.id);
  if (isGone && !held.isTyping) setHeld(undefined);
  return {
    slots: isGone ? slots.toSpliced(held.index, 0, held.slot) : slots,
    namingId: held?.slot.id ?? followed?.slotId,
    onNaming: setHeld,
  };
}
