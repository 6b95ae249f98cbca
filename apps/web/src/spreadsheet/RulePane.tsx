import { Switch } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import type { RuleFragment, TrainingRecordFragment } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Bar } from '../shell/layout.tsx';
import { counted } from '../shell/wording.ts';
import type { Teaching } from '../teaching/TeachableCell.tsx';
import type { Pointed } from '../workbench/RecordMarks.tsx';
import type { ShownRule } from '../workbench/useRule.ts';
import type { RuleRecords } from '../workbench/useRuleRecords.ts';
import { inReadingOrder } from './inReadingOrder.ts';
import { RecordComments } from './RecordComments.tsx';
import { RuleFooter, RuleHeader } from './RuleBars.tsx';
import type { Sheet } from './Sheet.ts';
import { Signature } from './Signature.tsx';
import { SlotList } from './SlotList.tsx';
import { Spreadsheet } from './Spreadsheet.tsx';
import { useHeldColumn } from './useHeldColumn.ts';

interface Props {
  rule: ShownRule;
  records: RuleRecords;
  shownPageId: string | undefined;
  chosen: Teaching['chosen'];
  onChoose: Teaching['choose'];
  pointed: Pointed;
  onPoint: (pointed: Pointed) => void;
}

/** The workbench's spreadsheet, with everything that can be done to its rule. */
export function RulePane({
  rule,
  records,
  shownPageId,
  chosen,
  onChoose,
  pointed,
  onPoint,
}: Props): ReactNode {
  const { canEdit } = useProject();
  const [showFolded, setShowFolded] = useState(false);
  const foldedCount = rule.slots.filter(({ folded }) => folded).length;
  const editable = canEdit && rule.status !== 'PROPOSED';
  const { unlearned } = records;
  // These two outlast the pointer's moves, which then draw no cell again.
  const slots = useMemo(
    () => inReadingOrder(rule.slots).filter(({ folded }) => showFolded || !folded),
    [rule.slots, showFolded],
  );
  const teaching = useMemo(
    () => ({ editable, chosen, choose: onChoose, unlearned }),
    [editable, chosen, onChoose, unlearned],
  );
  const sheet: Sheet = { ...useHeldColumn(slots), ruleId: rule.id, records, teaching, pointed, onPoint };
  const loneRecord = loneRecordOf(rule, records.list?.nodes ?? [], shownPageId);

  return (
    <>
      <RuleHeader rule={rule} shownPageId={shownPageId} slots={slots} editable={editable} />
      {loneRecord ? <SlotList sheet={sheet} record={loneRecord} /> : <Spreadsheet sheet={sheet} />}
      <Bar edge="bottom" thin>
        {loneRecord && (
          <RecordComments ruleId={rule.id} slots={slots} record={loneRecord} label="this page’s row" />
        )}
        <Signature signature={rule.signature} />
        {foldedCount > 0 && (
          <Switch
            size="xs"
            label={`Show ${counted(foldedCount, 'unchanging column')}`}
            checked={showFolded}
            onChange={(event) => setShowFolded(event.currentTarget.checked)}
          />
        )}
      </Bar>
      <RuleFooter rule={rule} shownPageId={shownPageId} rowCount={records.list?.totalCount} />
    </>
  );
}

/** If no page has more than one record: that of the shown page, or else the first. */
function loneRecordOf(
  rule: RuleFragment,
  records: TrainingRecordFragment[],
  shownPageId: string | undefined,
): TrainingRecordFragment | undefined {
  const byVersion = new Map(records.map((record) => [record.version.id, record]));
  if (byVersion.size < records.length) return undefined;
  const shown = rule.trainingVersions.find(({ page }) => page.id === shownPageId);
  return (shown && byVersion.get(shown.id)) ?? records[0];
}
