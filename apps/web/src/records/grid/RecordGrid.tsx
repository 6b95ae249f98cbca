import { Anchor } from '@mantine/core';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import type {
  ColumnFragment,
  GridRecordFragment,
  ProfileFragment,
  RunFragment,
} from '../../generated/operations.ts';
import type { GridColumn } from '../../lists/GridFrame.tsx';
import { Values, widthFor } from '../../lists/Values.tsx';
import { addressOf } from '../../projects/addresses.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { titleOf } from '../../shell/wording.ts';
import { variablesOf, type View } from '../View.ts';
import { CellValue, shownTexts } from './CellValue.tsx';
import { ColumnHeader } from './ColumnHeader.tsx';
import { ColumnMenu } from './ColumnMenu.tsx';
import classes from './grid.module.css';
import { RecordRows } from './RecordRows.tsx';

/** Beside a column's name are its type, its order, its filter and its menu. */
const BUTTONS_WIDTH = 96;

export interface ChosenCell {
  recordId: string;
  column: ColumnFragment;
}

interface Props {
  ruleId: string;
  run: RunFragment;
  revision: string;
  count: number;
  profiles: ProfileFragment[] | undefined;
  view: View;
  /** Takes the parts of the view that change. */
  onView: (change: View) => void;
  chosen: ChosenCell | undefined;
  onChoose: (cell: ChosenCell) => void;
}

/** Any number of records. Only those in view are read and drawn. */
export function RecordGrid({
  ruleId,
  run,
  revision,
  count,
  profiles,
  view,
  onView,
  chosen,
  onChoose,
}: Props): ReactNode {
  const { id: projectId, canEdit } = useProject();
  // Columns are fitted to the first records that are seen, and then keep still.
  const [fitted, setFitted] = useState<GridRecordFragment[]>([]);

  const slots = run.columns.map((column, index): GridColumn<GridRecordFragment> => {
    const profile = profiles?.find((each) => each.column.slotId === column.slotId);
    const textsIn = ({ cells: { [index]: cell } }: GridRecordFragment): string[] =>
      cell ? shownTexts(cell, column) : [];
    return {
      id: column.slotId,
      width: widthFor(
        fitted.map((record) => textsIn(record).join(' | ')),
        widthFor([column.header], 0) + BUTTONS_WIDTH,
      ),
      header: (
        <ColumnHeader
          column={column}
          profile={profile}
          menu={canEdit && <ColumnMenu ruleId={ruleId} run={run} column={column} />}
          view={view}
          onView={onView}
        />
      ),
      cell: ({ id, cells: { [index]: cell } }) => (
        <button
          type="button"
          className={classes.value}
          tabIndex={-1}
          aria-label={cell?.texts.length || cell?.overridden ? undefined : 'No value'}
          aria-pressed={chosen?.recordId === id && chosen.column.slotId === column.slotId}
          onClick={() => onChoose({ recordId: id, column })}
        >
          {cell && <CellValue cell={cell} column={column} />}
        </button>
      ),
    };
  });
  const topic: GridColumn<GridRecordFragment> = {
    id: '#topic',
    header: 'Topic',
    tone: 'faint',
    width: widthFor(fitted.map(({ topicPath }) => topicPath.join(' › '))),
    cell: ({ topicPath }) => <Values values={[topicPath.join(' › ')]} />,
  };
  const source: GridColumn<GridRecordFragment> = {
    id: '#page',
    header: 'Found on',
    width: widthFor(fitted.map(({ page }) => titleOf(page))),
    cell: ({ page }) => (
      <Anchor
        component={Link}
        href={addressOf('workbench', projectId, { ruleId, pageId: page.id })}
        prefetch={false}
        tabIndex={-1}
        inherit
        title={page.url}
      >
        {titleOf(page)}
      </Anchor>
    ),
  };

  // Addresses say least at a glance, so they go last.
  const ofKind = (isAddress: boolean): GridColumn<GridRecordFragment>[] =>
    slots.filter((_, index) => (run.columns[index]?.type === 'URL') === isAddress);
  const asked = { ruleId, runId: run.id, view: variablesOf(view, run.columns), revision };
  return (
    <RecordRows
      asked={asked}
      count={count}
      columns={[...ofKind(false), ...ofKind(true), topic, source]}
      onRecords={fitted.length === 0 ? setFitted : undefined}
    />
  );
}
