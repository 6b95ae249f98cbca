import { Loader } from '@mantine/core';
import { IconCircleCheckFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SlotFragment, TrainingRecordFragment } from '../generated/operations.ts';
import { Values } from '../lists/Values.tsx';
import { TeammateMark } from '../presence/TeammateMark.tsx';
import { cellOf } from '../spreadsheet/cellOf.ts';
import { keyOf } from '../spreadsheet/keyOf.ts';
import type { Sheet } from '../spreadsheet/Sheet.ts';
import { Doubt } from './Doubt.tsx';
import classes from './teaching.module.css';
import type { ChosenCell } from './useCorrecting.ts';

export interface CellChoice {
  chosen: ChosenCell | undefined;
  choose: (record: TrainingRecordFragment, slot: SlotFragment) => void;
}

interface Props {
  sheet: Sheet;
  record: TrainingRecordFragment;
  slot: SlotFragment;
}

/** A cell of the spreadsheet, marked if it is doubtful or was put right. A click starts to correct it. */
export function TeachableCell({ sheet: { editable, choice, records }, record, slot }: Props): ReactNode {
  const { values, confidence, corrected } = cellOf(record, slot.id);
  const key = keyOf(record, slot.id);
  const taught = records.unlearned.get(key)?.values;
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

  const { chosen, choose } = choice;
  // A hundred of the library's buttons would take several frames to draw.
  return (
    <>
      <button
        type="button"
        className={classes.cell}
        title="Click to correct"
        tabIndex={-1}
        aria-pressed={chosen !== undefined && keyOf(chosen.record, chosen.slot.id) === key}
        data-dropped={records.unlearned.has(keyOf(record)) || undefined}
        onClick={() => choose(record, slot)}
      >
        {content}
      </button>
      {mark}
    </>
  );
}
