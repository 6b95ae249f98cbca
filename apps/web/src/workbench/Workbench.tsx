import { useCallbackRef } from '@mantine/hooks';
import { IconFileOff } from '@tabler/icons-react';
import { startTransition, useCallback, useMemo, useOptimistic, useState, type ReactNode } from 'react';
import { useRevision, useSeenSeq } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { PageDocument } from '../generated/operations.ts';
import { addressOf, showOnScreen } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Blank } from '../shell/Blank.tsx';
import { SideBySide } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { RulePane } from '../spreadsheet/RulePane.tsx';
import type { Teaching } from '../teaching/TeachableCell.tsx';
import type { ChosenCell } from '../teaching/useCorrecting.ts';
import { PagePane } from './PagePane.tsx';
import type { Pointed } from './RecordMarks.tsx';
import { useRule } from './useRule.ts';
import { useRuleRecords } from './useRuleRecords.ts';
import { Welcome } from './Welcome.tsx';

/** A page beside the spreadsheet of a rule. With no page named, it is the rule's first training page. */
export function Workbench(addressed: { pageId?: string; ruleId?: string }): ReactNode {
  // The router follows the address in a transition, which every other update puts off. A new table does not wait for it.
  const [{ pageId, ruleId }, showAtOnce] = useOptimistic(addressed);
  const { id: projectId } = useProject();
  const seenSeq = useSeenSeq();
  const [pointed, setPointed] = useState<Pointed>({});
  const [lastChosen, setChosen] = useState<ChosenCell>();

  const { rule, ...ruleQuery } = useRule(ruleId);
  const pageQuery = useLiveQuery(PageDocument, pageId ? { pageId } : undefined, useRevision('pages'));

  // A training page is shown as the rule saw it, even if it has been fetched again since.
  const trained = ruleQuery.data?.rule?.trainingVersions.find(({ page }) => !pageId || page.id === pageId);
  const version = trained ?? pageQuery.data?.page?.version;
  const versionQuery = pageId ? pageQuery : ruleQuery;
  // The rows are read along with the rule, not after it: the page is nearly always one of its training pages.
  const records = useRuleRecords(ruleQuery.data ? rule?.id : ruleId, rule && !trained ? pageId : undefined);
  // A name or a tick leaves these as they are, so that the page's side is not drawn again.
  const unfolded = rule?.slots.flatMap(({ id, folded }) => (folded ? [] : id)).join('\n');
  const slotIds = useMemo(() => unfolded?.split('\n') ?? [], [unfolded]);
  const unchoose = useCallback(() => setChosen(undefined), []);
  const show = useCallbackRef((shown: typeof addressed) =>
    startTransition(() => {
      showAtOnce(shown);
      showOnScreen(addressOf('workbench', projectId, shown));
    }),
  );

  const chosen =
    lastChosen?.ruleId === rule?.id && lastChosen?.record.version.id === version?.id ? lastChosen : undefined;
  const choose = useCallbackRef<Teaching['choose']>((record, slot) => {
    if (!rule) return;
    setChosen({ ruleId: rule.id, record, slot, baseSeq: seenSeq() });
    const source = rule.trainingVersions.find(({ id }) => id === record.version.id);
    if (source && source.id !== version?.id) show({ ruleId, pageId: source.page.id });
  });

  return (
    <SideBySide
      left={
        version ? (
          <PagePane
            key={version.id}
            version={version}
            ruleId={rule?.id}
            correcting={chosen}
            onShow={show}
            onCorrected={unchoose}
            records={records.list?.nodes}
            onEndReached={records.readMore}
            slotIds={slotIds}
            pointed={pointed}
            onPoint={setPointed}
          />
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
            records={records}
            shownPageId={version?.page.id}
            chosen={chosen}
            onChoose={choose}
            pointed={pointed}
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
