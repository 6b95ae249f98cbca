import { UnstyledButton } from '@mantine/core';
import { clamp } from '@mantine/hooks';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import type { CSSProperties, ReactNode } from 'react';
import type { ColumnFragment, ProfileFragment } from '../../generated/operations.ts';
import { lookOf } from '../../spreadsheet/slotTypes.ts';
import { filterKeyOf, testsInWords, type Tests, type View } from '../View.ts';
import { ColumnFilter } from './ColumnFilter.tsx';
import classes from './grid.module.css';
import { testsOfBar } from './testsOfBar.ts';

interface Props {
  column: ColumnFragment;
  profile: ProfileFragment | undefined;
  menu: ReactNode;
  view: View;
  /** Takes the parts of the view that change. */
  onView: (change: View) => void;
}

/** A column's name, which sorts by it, its filter, and what it holds at a glance. */
export function ColumnHeader({ column, profile, menu, view, onView }: Props): ReactNode {
  const { slotId: slot, header, type } = column;
  const order = view.orderBy?.slot === slot ? view.orderBy : undefined;
  const nextOrder = order?.descending ? undefined : { slot, descending: order !== undefined };
  const filter = (tests?: Tests): void => onView({ tests: { [filterKeyOf(column)]: tests } });
  const [look, Arrow] = [lookOf(type), order?.descending ? IconArrowDown : IconArrowUp];
  return (
    <>
      <div className={classes.heading}>
        {look && <look.Picture size={15} title={look.label} />}
        <UnstyledButton
          className={classes.name}
          title={`Sort by ${header}`}
          onClick={() => onView({ orderBy: nextOrder })}
        >
          {header}
        </UnstyledButton>
        {order && <Arrow size={15} title={order.descending ? 'Sorted downwards' : 'Sorted upwards'} />}
        <ColumnFilter column={column} tests={view.tests?.[filterKeyOf(column)]} onFilter={filter} />
        {menu}
      </div>
      <div className={classes.profile}>
        {profile && <Profile column={column} profile={profile} onFilter={filter} />}
      </div>
    </>
  );
}

function Profile({
  column,
  profile: { bars, fill, flagged },
  onFilter,
}: {
  column: ColumnFragment;
  profile: ProfileFragment;
  onFilter: (tests: Tests) => void;
}): ReactNode {
  const tallest = Math.max(...bars.map(({ share }) => share));
  // Where every value is another, the commonest few are just any few.
  const saysNothing = bars.every(({ share }) => share === tallest) && tallest * (bars.length + 0.5) < fill;
  return (
    <>
      {!saysNothing &&
        bars.map(({ from, to, share }, index) => {
          const tests = testsOfBar({ from, to }, { isFirst: index === 0, isLast: index === bars.length - 1 });
          const label = `${column.header} ${testsInWords(tests)}: ${percent(share)}`;
          const style: CSSProperties & { '--filled': string } = {
            '--filled': `${share && 5 + (95 * share) / tallest}%`,
          };
          return (
            <UnstyledButton
              key={index}
              className={classes.bar}
              style={style}
              tabIndex={-1}
              title={label}
              onClick={() => onFilter(tests)}
            />
          );
        })}
      <span
        className={classes.fill}
        title={`${percent(fill)} have a value, and ${percent(flagged)} are flagged`}
      >
        {percent(fill)}
      </span>
    </>
  );
}

/** Only all is 100%, and only none is 0%. */
function percent(share: number): string {
  return `${share > 0 && share < 1 ? clamp(Math.round(100 * share), 1, 99) : 100 * share}%`;
}
