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
import { ConfirmButton } from '../../shell/ConfirmButton.tsx';
import { showError } from '../../shell/notices.tsx';

type Repair = NonNullable<LayoutChangeFragment['repair']>;

/** Says that a rule, or the one that it follows, no longer fits its pages, and offers the repair. */
export function LayoutNotice({ ruleId, scope }: { ruleId: string; scope: RunScope }): ReactNode {
  const { canEdit } = useProject();
  const { data } = useLiveQuery(LayoutChangesDocument, { ruleId }, useRevision('rules'));
  const [edit, runJob] = [useEdit(), useRunJob()];
  const change = data?.rule?.layoutChange;
  const run = (force: boolean): Promise<unknown> => runJob(RunRuleDocument, { ruleId, scope, force });
  const check = useAction(() => run(false), showError);
  const mend = useAction(async ({ symptoms, partial }: Repair) => {
    // What the repair leaves wrong has been shown and accepted, so it does not hold the run back again.
    if (await edit(AcceptRepairDocument, { ruleId }, { what: 'Repairing a rule' }))
      await run(symptoms.length > 0 && !partial);
  }, showError);
  if (!change) return null;

  const { symptoms, repair, outdated } = change;
  return (
    <Alert
      color="orange"
      radius={0}
      flex="none"
      icon={<IconAlertTriangle />}
      title="The site’s layout has changed. These are the last good records."
    >
      <Stack gap="xs">
        <Stack gap="xs" mah="30vh" style={{ overflowY: 'auto' }} tabIndex={0}>
          {repair && repair.symptoms.length > 0 && (
            <div>
              <Text size="sm" fw={600}>
                Even with the repair:
              </Text>
              <Symptoms symptoms={repair.symptoms} />
            </div>
          )}
          {repair ? (
            <RepairPreview repair={repair} />
          ) : (
            <Text size="sm">
              {outdated
                ? 'The rule has been edited since. Run it, to have it checked again.'
                : 'No repair was found. Correct the rule on a changed page in the workbench, and run it again.'}
            </Text>
          )}
          <Symptoms symptoms={symptoms} />
        </Stack>
        {canEdit && (
          <Group gap="xs">
            {repair ? (
              <Button size="xs" loading={mend.pending} onClick={() => mend.run(repair)}>
                Repair and run
              </Button>
            ) : (
              <Button size="xs" loading={check.pending || mend.pending} onClick={() => check.run()}>
                Check again
              </Button>
            )}
            <ConfirmButton
              verb="Replace the records anyway"
              object="with what the rule finds now"
              consequence="The rule is run as it stands. Records that it no longer finds are removed, and columns that it no longer finds are emptied."
              onConfirm={async () => void (await run(true))}
            />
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

function RepairPreview({ repair: { columns } }: { repair: Repair }): ReactNode {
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
  return <Table aria-label="The repair" fz="xs" layout="fixed" verticalSpacing={2} data={{ head, body }} />;
}
