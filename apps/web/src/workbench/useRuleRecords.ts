import { useMemo } from 'react';
import { useRequests } from '../api/useRequests.ts';
import { effectsById, type Effect } from '../changes/Effect.ts';
import { useChanges } from '../changes/LiveChanges.tsx';
import { revisionsOfRule } from '../changes/revisions.ts';
import { useEffectsSince } from '../changes/useEffectsSince.ts';
import {
  PreviewDocument,
  TrainingRecordsDocument,
  type TrainingRecordFragment,
} from '../generated/operations.ts';
import { usePagedList, type PagedList } from '../lists/usePagedLists.ts';

/** A new table shows sooner for being read no further than the screen. A preview is worked out whole either way. */
const FIRST_BATCH = 40;
const LATER_BATCH = 250;

export interface RuleRecords extends PagedList<TrainingRecordFragment> {
  /** The corrections that the rule has yet to learn from, by `keyOf` their record or cell. */
  unlearned: ReadonlyMap<string, Effect>;
}

/** What a rule finds in its training pages, or, given another page, in that one. */
export function useRuleRecords(ruleId: string | undefined, otherPageId: string | undefined): RuleRecords {
  const { read } = useRequests();
  const records = usePagedList(
    async (_, after) => {
      if (!ruleId) return undefined;
      const first = after ? LATER_BATCH : FIRST_BATCH;
      return otherPageId
        ? (await read(PreviewDocument, { ruleId, pageId: otherPageId, after })).rule?.preview
        : (await read(TrainingRecordsDocument, { ruleId, first, after })).rule?.trainingRecords;
    },
    `${ruleId} ${otherPageId}`,
    useChanges(({ revisions }) => revisionsOfRule(revisions, ruleId).cells),
  );
  const effects = useEffectsSince(records.readAt ?? 0, (effect) => 'values' in effect || 'deleted' in effect);
  const unlearned = useMemo(() => effectsById(effects), [effects]);

  // A teammate can make the shown page a training page. The table, and what is typed in it, stays meanwhile.
  const list = records.key?.startsWith(`${ruleId} `) ? records.list : undefined;
  return { ...records, list, unlearned };
}
