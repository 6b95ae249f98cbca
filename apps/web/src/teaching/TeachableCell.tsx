import { UnstyledButton } from '@mantine/core';
import { IconCircleCheckFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SlotFragment, TrainingRecordFragment } from '../generated/operations.ts';
import { Values } from '../lists/Values.tsx';
import { cellOf } from '../spreadsheet/cellOf.ts';
import { Doubt } from './Doubt.tsx';
import classes from './teaching.module.css';
import type { ChosenCell } from './useCorrecting.ts';

export interface CellChoice {
  chosen: ChosenCell | undefined;
  choose: (record: TrainingRecordFragment, slot: SlotFragment) => void;
}

interface Props {
  record: TrainingRecordFragment;
  slot: SlotFragment;
  /** Left out for someone who cannot correct it. */
  choice: CellChoice | undefined;
}

/** A cell of the spreadsheet, marked if it is doubtful or was put right. A click starts to correct it. */
export function TeachableCell({ record, slot, choice }: Props): ReactNode {
  const { values, confidence, corrected } = cellOf(record, slot.id);
  const content = (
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
  if (!choice) return content;

  const { chosen, choose } = choice;
  const isChosen =
    chosen?.slot.id === slot.id &&
    chosen.record.version.id === record.version.id &&
    chosen.record.span.start === record.span.start;
  return (
    <UnstyledButton
      className={classes.cell}
      title="Click to correct"
      aria-pressed={isChosen}
      onClick={() => choose(record, slot)}
    >
      {content}
    </UnstyledButton>
  );
}
