import { shallowEqual } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import { effectsById, type Effect } from '../changes/Effect.ts';
import { useChanges } from '../changes/LiveChanges.tsx';
import { revisionsOfRule } from '../changes/revisions.ts';
import { useEffectsSince } from '../changes/useEffectsSince.ts';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import {
  RuleDocument,
  type RuleFragment,
  type RuleQuery,
  type SlotFragment,
} from '../generated/operations.ts';

export interface ShownSlot extends SlotFragment {
  /** It is being split or joined. */
  busy?: boolean;
}

export interface ShownRule extends Omit<RuleFragment, 'slots'> {
  slots: ShownSlot[];
}

/** A rule as it stands, with one's own edits made. Names and ticks change with no request. */
export function useRule(ruleId: string | undefined): {
  data: RuleQuery | undefined;
  error: unknown;
  rule: ShownRule | undefined;
} {
  const { data, error, readAt } = useLiveQuery(
    RuleDocument,
    ruleId ? { ruleId } : undefined,
    useChanges(({ revisions }) => revisionsOfRule(revisions, ruleId).workbench),
  );
  const effectOf = effectsById(useEffectsSince(readAt));

  const read = data?.rule;
  const { name, status = read?.status } = effectOf.get(ruleId ?? '') ?? {};
  const slots = useUnchanged(read?.slots.map((slot) => slotWith(slot, effectOf.get(slot.id))) ?? []);
  const rule = useMemo(
    () =>
      read && status && status !== 'DELETED'
        ? { ...read, name: name ?? read.name, status, slots }
        : undefined,
    [read, name, status, slots],
  );
  return { data, error, rule };
}

function slotWith(slot: SlotFragment, effect: Partial<Effect> = {}): ShownSlot {
  const { name = slot.name, selected = slot.selected, folded = slot.folded, type = slot.type, busy } = effect;
  return { ...slot, name, selected, folded, type, busy };
}

/** Each slot stays the very same object until it differs, so that an edit draws only its own column again. */
function useUnchanged(slots: ShownSlot[]): ShownSlot[] {
  const [last, setLast] = useState(slots);
  const lastById = new Map(last.map((slot) => [slot.id, slot]));
  const kept = slots.map((slot) => {
    const before = lastById.get(slot.id);
    return before && shallowEqual(before, slot) ? before : slot;
  });
  if (!shallowEqual(kept, last)) setLast(kept);
  return last;
}
