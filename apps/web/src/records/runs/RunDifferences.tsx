import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import {
  RunDifferencesDocument,
  type PastRunFragment,
  type RecordDifferenceFragment,
} from '../../generated/operations.ts';
import { DataGrid } from '../../lists/DataGrid.tsx';
import type { GridColumn } from '../../lists/GridFrame.tsx';
import { usePagedList } from '../../lists/usePagedLists.ts';
import { Values, widthFor } from '../../lists/Values.tsx';
import { Pending } from '../../shell/Pending.tsx';
import { textByKey } from '../byKey.ts';

const FITTED_RECORDS = 50;

const KINDS = {
  ADDED: { label: 'Added', color: 'teal' },
  CHANGED: { label: 'Changed', color: 'blue' },
  REMOVED: { label: 'Removed', color: 'red' },
};

const KIND: GridColumn<RecordDifferenceFragment> = {
  id: '#kind',
  header: 'Change',
  width: 110,
  cell: ({ kind }) => <Badge color={KINDS[kind].color}>{KINDS[kind].label}</Badge>,
};

export function RunDifferences({ run }: { run: PastRunFragment }): ReactNode {
  const { read } = useRequests();
  const { list, error, readMore } = usePagedList<RecordDifferenceFragment>(
    async (runId, after) => (await read(RunDifferencesDocument, { runId, after })).run?.differences,
    run.id,
    0,
  );
  if (!list) return <Pending error={error} />;

  const fitted = list.nodes.slice(0, FITTED_RECORDS);
  const columns = tellingFirst(run.columns, fitted).map(
    ({ key, header }): GridColumn<RecordDifferenceFragment> => ({
      id: key,
      header,
      width: widthFor([header, ...fitted.map((change) => [...new Set(textsOf(change, key))].join(' → '))]),
      cell(change) {
        const [before, after] = textsOf(change, key);
        if (before === after) return <Values values={[after]} />;
        return (
          <span title={`${before}\n${after}`}>
            <Text component="del" inherit c="dimmed" td="line-through">
              {before || 'nothing'}
            </Text>
            {' → '}
            <b>{after || 'nothing'}</b>
          </span>
        );
      },
    }),
  );
  return (
    <DataGrid
      label="Changes"
      columns={[KIND, ...columns]}
      rows={list.nodes}
      totalCount={list.totalCount}
      onEndReached={readMore}
    />
  );
}

/** First a column to know the record by, then those that changed. Addresses are long, so they go last unless they did. */
function tellingFirst(
  columns: PastRunFragment['columns'],
  changes: RecordDifferenceFragment[],
): PastRunFragment['columns'] {
  const naming = columns.find(({ type }) => type !== 'URL');
  const rankOf = (column: (typeof columns)[number]): number => {
    if (column === naming) return 0;
    const hasChanged = changes.some((change) => new Set(textsOf(change, column.key)).size > 1);
    return (hasChanged ? 1 : 3) + Number(column.type === 'URL');
  };
  return columns.toSorted((one, other) => rankOf(one) - rankOf(other));
}

function textsOf({ before, after }: RecordDifferenceFragment, key: string): [before: string, after: string] {
  return [textByKey(before ?? after, key), textByKey(after ?? before, key)];
}
