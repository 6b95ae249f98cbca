import { Alert, CloseButton, SegmentedControl } from '@mantine/core';
import { IconFileOff } from '@tabler/icons-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import {
  PlacedValueDocument,
  type ColumnFragment,
  type PlacedValueQuery,
} from '../../generated/operations.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Blank } from '../../shell/Blank.tsx';
import { Bar } from '../../shell/layout.tsx';
import { Pending } from '../../shell/Pending.tsx';
import { LastSeen } from '../../site/LastSeen.tsx';
import { PageLabel } from '../../site/PageLabel.tsx';
import { Mark } from '../../view/Mark.tsx';
import { PageView, type ShownPage } from '../../view/PageView.tsx';
import { locatorOf } from '../../view/sourceMap.ts';
import { useRevealing } from '../../view/useRevealing.ts';
import { RecordHistory } from '../history/RecordHistory.tsx';
import type { ChosenCell } from './RecordGrid.tsx';
import { ValueForm } from './ValueForm.tsx';

type Placed = NonNullable<PlacedValueQuery['record']>;

interface Props extends ChosenCell {
  columns: ColumnFragment[];
  revision: string;
  onClose: () => void;
}

/** A value, lit in the version of the page that it was read from, or its record's history. */
export function ValuePane({ recordId, column, columns, revision, onClose }: Props): ReactNode {
  const { canEdit } = useProject();
  const [side, setSide] = useState('Page');
  const { data, error } = useLiveQuery(PlacedValueDocument, { recordId, slot: column.slotId }, revision);
  const record = data?.record;
  const version = record?.cell.version ?? record?.version;
  return (
    <>
      <Bar>
        {version && <PageLabel page={version.page} />}
        {record && <LastSeen time={record.lastSeenAt} />}
        <SegmentedControl
          size="xs"
          ml="auto"
          flex="none"
          aria-label="What to show of the value"
          data={['Page', 'History']}
          value={side}
          onChange={setSide}
        />
        <CloseButton aria-label="Close the page" onClick={onClose} />
      </Bar>
      {!data && <Pending error={error} />}
      {data && !record && (
        <Blank icon={<IconFileOff />} color="gray" title="The rule no longer finds this record" />
      )}
      {record && side === 'History' && (
        <RecordHistory recordId={recordId} column={column} columns={columns} revision={revision} />
      )}
      {record && version && side === 'Page' && (
        <>
          {record.cell.flag && (
            <Alert color="orange" radius={0} p="xs" flex="none">
              {record.cell.flag}
            </Alert>
          )}
          {canEdit && (
            <ValueForm
              key={JSON.stringify([recordId, column, record.cell])}
              recordId={recordId}
              column={column}
              cell={record.cell}
            />
          )}
          <PageView key={version.id} version={version}>
            {(shown) => <ValueMarks shown={shown} record={record} />}
          </PageView>
        </>
      )}
    </>
  );
}

function ValueMarks({ shown, record }: { shown: ShownPage; record: Placed }): ReactNode {
  const locate = useMemo(() => locatorOf(shown.page), [shown.page]);
  const { outline, lit } = useMemo(() => {
    const { cell, span, version } = record;
    return {
      outline: (cell.version ?? version).id === version.id ? locate(span) : undefined,
      lit: cell.spans.flatMap((at, index) => locate(at, cell.texts[index]) ?? []),
    };
  }, [record, locate]);

  useRevealing(shown, lit[0] ?? outline);

  return (
    <>
      {outline && <Mark kind="record" range={outline} />}
      {lit.map((range, index) => (
        <Mark key={index} kind="value" range={range} />
      ))}
    </>
  );
}
