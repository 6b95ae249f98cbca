// The bars above and below the spreadsheet. They are not drawn again as the pointer moves over it.

import { Button, Text } from '@mantine/core';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { memo, type ReactNode } from 'react';
import { useEdit } from '../changes/useEdit.ts';
import { AcceptRuleDocument } from '../generated/operations.ts';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { RunControls } from '../records/RunControls.tsx';
import { RuleMenu } from '../rules/RuleMenu.tsx';
import { RuleName } from '../rules/RuleName.tsx';
import { Bar } from '../shell/layout.tsx';
import { counted } from '../shell/wording.ts';
import { Corrections } from '../teaching/Corrections.tsx';
import { UnsurePages } from '../teaching/UnsurePages.tsx';
import type { ShownRule } from '../workbench/useRule.ts';
import { Alternatives } from './Alternatives.tsx';
import { KeepAll } from './KeepAll.tsx';
import type { Sheet } from './Sheet.ts';
import { TrainingPages } from './TrainingPages.tsx';

interface Props {
  rule: ShownRule;
  shownPageId: string | undefined;
}

export const RuleHeader = memo(function RuleHeader({
  rule,
  shownPageId,
  slots,
  editable,
}: Props & Pick<Sheet, 'slots'> & { editable: boolean }): ReactNode {
  return (
    <>
      <Bar>
        <RuleName rule={rule} />
        <UnsurePages rule={rule} />
        <Corrections rule={rule} />
        <Alternatives count={rule.alternatives.length} ruleId={rule.id} pageId={shownPageId} />
        <RuleMenu rule={rule} />
      </Bar>
      <Bar thin>
        <TrainingPages rule={rule} shownPageId={shownPageId} />
        {editable && slots.length > 1 && <KeepAll slots={slots} />}
      </Bar>
    </>
  );
});

export const RuleFooter = memo(function RuleFooter({
  rule,
  shownPageId,
  rowCount,
}: Props & { rowCount: number | undefined }): ReactNode {
  const router = useRouter();
  const { id: projectId, canEdit } = useProject();
  const edit = useEdit();
  const keptCount = rule.slots.filter(({ selected }) => selected).length;
  const proposed = rule.status === 'PROPOSED';
  const previewing = !rule.trainingVersions.some(({ page }) => page.id === shownPageId);
  return (
    <Bar edge="bottom">
      <Text size="sm" c="dimmed" flex={1} miw={120} lh={1.2}>
        {rowCount !== undefined && `${counted(rowCount, 'row')}${previewing ? ' on this page' : ''}. `}
        {proposed
          ? 'This candidate is not among the project’s rules.'
          : keptCount === 0 && canEdit
            ? 'Name or tick the columns to keep.'
            : `${counted(keptCount, 'column')} kept.`}
      </Text>
      {rule.layoutChange && (
        <Button
          size="xs"
          color="orange"
          variant="light"
          component={Link}
          href={addressOf('records', projectId, { ruleId: rule.id })}
        >
          Layout changed
        </Button>
      )}
      {!proposed && (
        <RunControls
          rule={rule}
          onRun={() => router.push(addressOf('records', projectId, { ruleId: rule.id }))}
        />
      )}
      {proposed && canEdit && (
        <Button
          size="xs"
          onClick={() => edit(AcceptRuleDocument, { ruleId: rule.id }, { what: `Taking “${rule.name}”` })}
        >
          Keep this one
        </Button>
      )}
    </Bar>
  );
});
