import { useRequests } from '../api/useRequests.ts';
import { useChanges } from '../changes/LiveChanges.tsx';
import {
  PreviewDocument,
  TrainingRecordsDocument,
  type TrainingRecordFragment,
} from '../generated/operations.ts';
import { usePagedList, type PagedList } from '../lists/usePagedLists.ts';

/** What a rule finds in its training pages, or, given another page, in that one. */
export function useRuleRecords(
  ruleId: string | undefined,
  otherPageId: string | undefined,
): PagedList<TrainingRecordFragment> {
  const { read } = useRequests();
  const key = `${ruleId} ${otherPageId}`;
  const records = usePagedList(
    async (_, after) => {
      if (!ruleId) return undefined;
      return otherPageId
        ? (await read(PreviewDocument, { ruleId, pageId: otherPageId, after })).rule?.preview
        : (await read(TrainingRecordsDocument, { ruleId, after })).rule?.trainingRecords;
    },
    key,
    useChanges().revisions.cells,
  );
  return { ...records, list: records.key === key ? records.list : undefined };
}
