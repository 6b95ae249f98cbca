import { Box, Button, Group, Table, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import {
  RecordHistoryDocument,
  type ColumnFragment,
  type RecordStateFragment,
} from '../../generated/operations.ts';
import { Pending } from '../../shell/Pending.tsx';
import { momentOf } from '../../shell/wording.ts';
import { textByKey, valueByKey } from '../byKey.ts';
import { StepChart, type Step } from './StepChart.tsx';

interface Props {
  recordId: string;
  column: ColumnFragment;
  columns: ColumnFragment[];
  revision: string;
}

/** What the site has said of a record over time: one column throughout, and beside it the others that changed. */
export function RecordHistory({ recordId, column, columns, revision }: Props): ReactNode {
  const { data, error } = useLiveQuery(RecordHistoryDocument, { recordId }, revision);
  if (!data?.record) return <Pending error={error} />;
  const { history, historyUrl, lastSeenAt } = data.record;
  const states = history.nodes;
  const steps = states.toReversed().map(({ at, values, texts }): Step => {
    const value = valueByKey(values, column.key);
    return { at, value: typeof value === 'number' ? value : null, text: textByKey(texts, column.key) };
  });

  return (
    <Box role="region" aria-label="History" tabIndex={0} p="sm" style={{ overflowY: 'auto' }}>
      {steps.some(({ value }) => value !== null) && (
        <StepChart label={`${column.header} over time`} steps={steps} until={lastSeenAt} />
      )}
      <Table fz="xs" style={{ overflowWrap: 'anywhere' }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={165}>When</Table.Th>
            <Table.Th miw={90}>{column.header}</Table.Th>
            <Table.Th>What happened</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {states.map((state, index) => (
            <Table.Tr key={state.runNumber}>
              <Table.Td>{momentOf(state.at)}</Table.Td>
              <Table.Td fw={state.changed.includes(column.key) ? 700 : undefined}>
                <Text inherit lineClamp={3}>
                  {textByKey(state.texts, column.key)}
                </Text>
              </Table.Td>
              <Table.Td>
                <Text inherit lineClamp={4}>
                  {inWords(state, states[index + 1], columns)}
                </Text>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Group justify="space-between" gap="xs" mt="sm">
        <Text size="xs" c="dimmed" flex={1}>
          {states.length === 0
            ? 'It has only just arrived. Its history begins with the next run.'
            : `Last seen on ${momentOf(lastSeenAt)}. These are the site’s values, without overrides.`}
          {history.totalCount > states.length && ' The earliest are only in the download.'}
        </Text>
        <Button
          component="a"
          href={historyUrl}
          download
          size="xs"
          variant="default"
          leftSection={<IconDownload size={15} />}
        >
          Download history
        </Button>
      </Group>
    </Box>
  );
}

function inWords(
  { kind, changed, texts }: RecordStateFragment,
  earlier: RecordStateFragment | undefined,
  columns: ColumnFragment[],
): string {
  if (kind === 'REMOVED') return 'Gone from the site';
  if (kind === 'ADDED') return earlier ? 'Back on the site' : 'First found';
  const parts = columns
    .filter(({ key }) => changed.includes(key))
    .map(({ key, header }) => {
      const from = earlier ? `${textByKey(earlier.texts, key) || 'nothing'} → ` : '';
      return `${header}: ${from}${textByKey(texts, key) || 'nothing'}`;
    });
  return parts.join('; ') || 'A column changed that is no longer extracted';
}
