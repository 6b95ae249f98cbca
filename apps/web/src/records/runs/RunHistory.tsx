import { Button, Flex, Group, Modal, Select, Text } from '@mantine/core';
import { IconDownload, IconEqual } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import { RunsDocument, type PastRunFragment } from '../../generated/operations.ts';
import { Blank } from '../../shell/Blank.tsx';
import { Pending } from '../../shell/Pending.tsx';
import { momentOf } from '../../shell/wording.ts';
import { useChangesDownload } from '../history/useChangesDownload.ts';
import { RunDifferences } from './RunDifferences.tsx';

const DOWNLOAD = { size: 'xs', variant: 'default', leftSection: <IconDownload size={15} /> };

interface Props {
  ruleId: string;
  onShowSince: (run: PastRunFragment) => void;
  onClose: () => void;
}

export function changesInWords({
  addedCount,
  changedCount,
  removedCount,
}: Pick<PastRunFragment, `${'added' | 'changed' | 'removed'}Count`>): string {
  const counts = Object.entries({ added: addedCount, changed: changedCount, removed: removedCount });
  const parts = counts.flatMap(([what, count]) => (count > 0 ? `${count.toLocaleString('en')} ${what}` : []));
  return parts.join(', ') || 'No changes';
}

/** What each of a rule's runs added, changed and removed. */
export function RunHistory({ ruleId, onShowSince, onClose }: Props): ReactNode {
  const { data, error } = useLiveQuery(RunsDocument, { ruleId }, useRevision('records'));
  const [runId, setRunId] = useState<string | null>(null);
  const download = useChangesDownload(ruleId);
  const runs = data?.rule?.runs.nodes ?? [];
  const run = runs.find(({ id }) => id === runId) ?? runs[0];
  const previous = run && runs[runs.indexOf(run) + 1];
  const labelOf = (each: PastRunFragment): string =>
    `Run ${each.number}, ${momentOf(each.finishedAt)}: ${changesInWords(each)}`;
  return (
    <Modal opened onClose={onClose} title="What each run changed" size="90vw">
      <Flex direction="column" h="70dvh" gap="sm">
        {!run && <Pending error={error} />}
        {run && (
          <>
            <Group gap="xs">
              <Select
                size="xs"
                w={400}
                maw="100%"
                aria-label="Run"
                allowDeselect={false}
                value={run.id}
                data={runs.map((each) => ({ value: each.id, label: labelOf(each) }))}
                onChange={setRunId}
              />
              {previous && (
                <Button size="xs" variant="default" onClick={() => onShowSince(previous)}>
                  Show only what is new since run {previous.number}
                </Button>
              )}
              <Button {...DOWNLOAD} onClick={() => download.run(run.number - 1, run.number)}>
                Download these changes
              </Button>
              <Button {...DOWNLOAD} onClick={() => download.run(0)}>
                Download all history
              </Button>
              <Text size="xs" c="dimmed" ml="auto">
                These are the site’s values, without overrides.
              </Text>
            </Group>
            {run.number > 1 && run.addedCount + run.changedCount + run.removedCount > 0 ? (
              <RunDifferences key={run.id} run={run} />
            ) : (
              <Blank
                icon={<IconEqual />}
                color="gray"
                title={run.number > 1 ? 'Nothing had changed' : 'The first run has nothing to differ from'}
              />
            )}
          </>
        )}
      </Flex>
    </Modal>
  );
}
