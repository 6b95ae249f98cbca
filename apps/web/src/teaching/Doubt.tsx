import { IconHelpCircleFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { sureness } from '../shell/wording.ts';
import classes from './teaching.module.css';

/** The confidence below which the server, too, offers a page for checking. */
const SURE = 0.8;

/** Marks a value that the rule is not sure of. */
export function Doubt({ confidence }: { confidence: number }): ReactNode {
  const label = sureness(confidence);
  return (
    confidence < SURE && (
      <span role="img" aria-label={label} title={label} className={classes.mark}>
        <IconHelpCircleFilled size={15} color="var(--mantine-color-orange-7)" />
      </span>
    )
  );
}
