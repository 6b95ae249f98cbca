import { Loader } from '@mantine/core';
import { IconCircleCheckFilled } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import type { SlotFragment, TrainingRecordFragment } from '../generated/operations.ts';
import { Values } from '../lists/Values.tsx';
import { TeammateMark } from '../presence/TeammateMark.tsx';
import { cellOf } from '../spreadsheet/cellOf.ts';
import { keyOf } from '../spreadsheet/keyOf.ts';
import type { RuleRecords } from '../workbench/useRuleRecords.ts';
import { Doubt } from './Doubt.tsx';
import classes from './teaching.module.css';
import type { ChosenCell } from './useCorrecting.ts';

/** What all cells share. Every one is drawn again when it changes. */
export interface Teaching extends Pick<RuleRecords, 'unlearned'> {
  editable: boolean;
  chosen: ChosenCell | undefined;
  choose: (record: TrainingRecordFragment, slot: SlotFragment) => void;
}

interface Props {
  teaching: Teaching;
  record: TrainingRecordFragment;
  slot: SlotFragment;
}

/** A cell of the spreadsheet, marked if it is doubtful or was put right. A click starts to correct it. */
export const TeachableCell = memo(function TeachableCell({ teaching, record, slot }: Props): ReactNode {
  const { editable, chosen, choose, unlearned } = teaching;
  const { values, confidence, corrected } = cellOf(record, slot.id);
  const key = keyOf(record, slot.id);
  const taught = unlearned.get(key)?.values;
  const content = taught ? (
    <>
      <Loader size={13} role="img" aria-label="The rule is learning this" className={classes.mark} />
      <Values values={taught} />
    </>
  ) : (
    <>
      {corrected && (
        <span role="img" aria-label="Corrected" title="Corrected" className={classes.mark}>
          <IconCircleCheckFilled size={15} color="var(--mantine-color-teal-6)" />
        </span>
      )}
      {slot.selected && <Doubt confidence={confidence} />}
      <Values values={values} />
    </>
  );
  const mark = <TeammateMark of={({ cell }) => cell === key} />;
  if (!editable)
    return (
      <>
        {content}
        {mark}
      </>
    );

  // A hundred of the library's buttons would take several frames to draw.
  return (
    <>
      <button
        type="button"
        className={classes.cell}
        title="Click to correct"
        tabIndex={-1}
        aria-pressed={chosen !== undefined && keyOf(chosen.record, chosen.slot.id) === key}
        data-dropped={unlearned.has(keyOf(record)) || undefined}
        onClick={() => choose(record, slot)}
      >
        {content}
      </button>
      {mark}
    </>
  );
});
