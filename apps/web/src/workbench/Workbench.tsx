import { IconFileOff } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useRequests } from '../api/useRequests.ts';
import { useChanges } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { PageDocument, RuleDocument, TrainingRecordsDocument } from '../generated/operations.ts';
import { usePagedList } from '../lists/usePagedLists.ts';
import { Blank } from '../shell/Blank.tsx';
import { SideBySide } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { RulePane } from '../spreadsheet/RulePane.tsx';
import { PagePane } from './PagePane.tsx';
import { RecordMarks, type Pointed } from './RecordMarks.tsx';
import { Welcome } from './Welcome.tsx';

/** A page beside the spreadsheet of a rule. With no page named, it is the rule's first training page. */
export function Workbench({ pageId, ruleId }: { pageId?: string; ruleId?: string }): ReactNode {
  const { revisions } = useChanges();
  const { read } = useRequests();
  const [pointed, setPointed] = useState<Pointed>({});

  const ruleQuery = useLiveQuery(RuleDocument, ruleId ? { ruleId } : undefined, revisions.rules);
  const pageQuery = useLiveQuery(PageDocument, pageId ? { pageId } : undefined, revisions.pages);
  const records = usePagedList(
    async (ruleId, after) =>
      ruleId ? (await read(TrainingRecordsDocument, { ruleId, after })).rule?.trainingRecords : undefined,
    ruleId ?? '',
    revisions.cells,
  );

  const rule = ruleQuery.data?.rule?.status === 'DELETED' ? undefined : (ruleQuery.data?.rule ?? undefined);
  const trainingVersions = ruleQuery.data?.rule?.trainingVersions;
  // A training page is shown as the rule saw it, even if it has been fetched again since.
  const version =
    trainingVersions?.find(({ page }) => !pageId || page.id === pageId) ?? pageQuery.data?.page?.version;
  const versionQuery = pageId ? pageQuery : ruleQuery;
  const ruleRecords = { ...records, list: rule && records.key === rule.id ? records.list : undefined };

  return (
    <SideBySide
      left={
        version ? (
          <PagePane key={version.id} version={version} rule={rule}>
            {(shown) => (
              <RecordMarks
                shown={shown}
                versionId={version.id}
                records={ruleRecords.list?.nodes}
                pointed={pointed}
              />
            )}
          </PagePane>
        ) : versionQuery.data ? (
          <Blank icon={<IconFileOff />} color="gray" title="There is no such page" />
        ) : (
          <Pending error={versionQuery.error} />
        )
      }
      right={
        rule ? (
          <RulePane
            key={rule.id}
            rule={rule}
            records={ruleRecords}
            shownPageId={version?.page.id}
            onPoint={setPointed}
          />
        ) : ruleId && !ruleQuery.data ? (
          <Pending error={ruleQuery.error} />
        ) : (
          <Welcome ruleIsGone={ruleId !== undefined} />
        )
      }
    />
  );
}
