import { Flex } from '@mantine/core';
import { IconTableOff } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { RecordProfilesDocument, type RunFragment } from '../generated/operations.ts';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { FilterBar } from './FilterBar.tsx';
import { RecordGrid, type ChosenCell } from './grid/RecordGrid.tsx';
import { useAmendments } from './grid/useAmendments.ts';
import { ValuePane } from './grid/ValuePane.tsx';
import { variablesOf, type View } from './View.ts';

interface Props {
  ruleId: string;
  run: RunFragment;
  /** Without any filter. */
  wholeCount: number;
  view: View;
  /** Takes the parts of the view that change. */
  onView: (change: View) => void;
}

/** A view of a rule's records, and beside it the page of the value that was clicked. */
export function RunRecords({ ruleId, run, wholeCount, view, onView }: Props): ReactNode {
  const [records, tree] = [useRevision('records'), useRevision('tree')];
  const revision = [run.id, useAmendments(ruleId), records, tree].join();
  const { orderBy: _, ...filters } = variablesOf(view, run.columns);
  const { data, error, readAt } = useLiveQuery(RecordProfilesDocument, { ruleId, ...filters }, revision);
  const found = data?.rule?.records;
  const [chosen, setChosen] = useState<ChosenCell>();
  const shown = run.columns.some(({ slotId }) => slotId === chosen?.column.slotId) ? chosen : undefined;

  if (wholeCount === 0 && found?.totalCount === 0) {
    return (
      <Blank
        icon={<IconTableOff />}
        title="The rule found no records"
        description="In the workbench, add a page that it should have matched as a training page."
      />
    );
  }
  return (
    <>
      <FilterBar columns={run.columns} count={found?.totalCount} view={view} onView={onView} />
      <Flex flex={1} mih={0}>
        <Flex direction="column" flex={3} miw={0}>
          {error && !found ? (
            <Pending error={error} />
          ) : (
            <RecordGrid
              key={JSON.stringify(run.columns)}
              ruleId={ruleId}
              run={run}
              revision={`${run.id} ${readAt}`}
              // Counting can take longer than reading the first rows.
              count={found?.totalCount ?? wholeCount}
              profiles={found?.profiles}
              view={view}
              onView={onView}
              chosen={shown}
              onChoose={setChosen}
            />
          )}
        </Flex>
        {shown && (
          <Flex
            component="aside"
            aria-label="The value in its page"
            direction="column"
            flex={2}
            miw={0}
            style={{ borderLeft: '1px solid var(--line)' }}
          >
            <ValuePane
              {...shown}
              columns={run.columns}
              revision={revision}
              onClose={() => setChosen(undefined)}
            />
          </Flex>
        )}
      </Flex>
    </>
  );
}
