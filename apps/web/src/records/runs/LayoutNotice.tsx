import { Alert, Button, Group, List, Stack, Table, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useEdit } from '../../changes/useEdit.ts';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import {
  AcceptRepairDocument,
  LayoutChangesDocument,
  RunRuleDocument,
  type LayoutChangeFragment,
  type RunScope,
} from '../../generated/operations.ts';
import { useRunJob } from '../../jobs/useRunJob.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { showError } from '../../shell/notices.tsx';

/** Says that a rule, or the one that it follows, no longer fits its pages, and offers the repair. */
export function LayoutNotice({ ruleId, scope }: { ruleId: string; scope: RunScope }): ReactNode {
  const { canEdit } = useProject();
  const { data } = useLiveQuery(LayoutChangesDocument, { ruleId }, useRevision('rules'));
  const [edit, runJob] = [useEdit(), useRunJob()];
  const misfit = [data?.rule, data?.rule?.detailRule].find((rule) => rule?.layoutChange);
  const run = useAction(async (force: boolean, repairedId?: string) => {
    if (
      repairedId &&
      !(await edit(AcceptRepairDocument, { ruleId: repairedId }, { what: 'Repairing a rule' }))
    )
      return;
    await runJob(RunRuleDocument, { ruleId, scope, force });
  }, showError);
  if (!misfit?.layoutChange) return null;

  const { symptoms, repair, outdated } = misfit.layoutChange;
  const pages = misfit.id === ruleId ? 'The site’s layout has' : 'The layout of the linked pages has';
  return (
    <Alert
      color="orange"
      radius={0}
      flex="none"
      mah="50%"
      style={{ overflowY: 'auto' }}
      icon={<IconAlertTriangle />}
      title={`${pages} changed. These are the last good records.`}
    >
      <Stack gap="xs">
        <Symptoms symptoms={symptoms} />
        {repair ? (
          <RepairPreview repair={repair} />
        ) : (
          <Text size="sm">
            {outdated
              ? 'The rule has been edited since. Run it, to have it checked again.'
              : 'No repair was found. Correct the rule on a changed page in the workbench, and run it again.'}
          </Text>
        )}
        {canEdit && (
          <Group gap="xs">
            {repair && (
              <Button size="xs" loading={run.pending} onClick={() => run.run(false, misfit.id)}>
                Repair and run
              </Button>
            )}
            <Button size="xs" variant="default" disabled={run.pending} onClick={() => run.run(true)}>
              Replace the records anyway
            </Button>
          </Group>
        )}
      </Stack>
    </Alert>
  );
}

function Symptoms({ symptoms }: { symptoms: string[] }): ReactNode {
  return (
    <List size="sm">
      {symptoms.map((symptom, index) => (
        <List.Item key={index}>{symptom}</List.Item>
      ))}
    </List>
  );
}

function RepairPreview({
  repair: { columns, symptoms },
}: {
  repair: NonNullable<LayoutChangeFragment['repair']>;
}): ReactNode {
  const sample = (texts: string[]): ReactNode => (
    <Text size="xs" truncate title={texts.join('\n')}>
      {texts.map((text) => text || '–').join(' | ') || '–'}
    </Text>
  );
  const head = ['Column', 'In the last good run', 'Without the repair', 'With it'];
  const body = columns.map(({ header, before, broken, after }) => [
    header,
    sample(before),
    sample(broken),
    sample(after),
  ]);
  return (
    <>
      <Table aria-label="The repair" fz="xs" layout="fixed" verticalSpacing={2} data={{ head, body }} />
      {symptoms.length > 0 && (
        <>
          <Text size="sm">Even with the repair:</Text>
          <Symptoms symptoms={symptoms} />
        </>
      )}
    </>
  );
}
