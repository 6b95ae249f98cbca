import { useChanges } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { RulesDocument, type RuleSummaryFragment } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';

/** The project's rules, as they stand. */
export function useRules(): { rules: RuleSummaryFragment[] | undefined; error: unknown } {
  const { id: projectId } = useProject();
  const { data, error } = useLiveQuery(RulesDocument, { projectId }, useChanges().revisions.rules);
  return { rules: data?.project?.rules, error };
}
