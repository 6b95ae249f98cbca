import { useMemo } from 'react';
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
  const effects = useEffectsSince(readAt);

  const rule = useMemo(() => {
    const read = data?.rule;
    if (!read || read.status === 'DELETED') return undefined;
    const effectOf = effectsById(effects);
    const slots = read.slots.map((slot) => slotWith(slot, effectOf.get(slot.id)));
    return { ...read, name: effectOf.get(read.id)?.name ?? read.name, slots };
  }, [data, effects]);
  return { data, error, rule };
}

function slotWith(slot: SlotFragment, effect: Effect | undefined): ShownSlot {
  if (!effect) return slot;
  const { name = slot.name, selected = slot.selected, folded = slot.folded, type = slot.type, busy } = effect;
  return { ...slot, name, selected, folded, type, busy };
}
