import { effectsById } from '../changes/Effect.ts';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useEffectsSince } from '../changes/useEffectsSince.ts';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { RulesDocument, type RuleSummaryFragment } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';

/** The project's rules, as they stand. */
export function useRules(): { rules: RuleSummaryFragment[] | undefined; error: unknown } {
  const { id: projectId } = useProject();
  // What an earlier screen read may lack the very rule that someone has just made, and has come here to see.
  const { data, error, readAt } = useLiveQuery(
    RulesDocument,
    { projectId },
    useRevision('rules'),
    'network-only',
  );
  const effectOf = effectsById(useEffectsSince(readAt));
  const rules = data?.project?.rules.map((rule) => ({
    ...rule,
    name: effectOf.get(rule.id)?.name ?? rule.name,
  }));
  return { rules, error };
}
