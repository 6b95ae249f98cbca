import { Center } from '@mantine/core';
import { IconAt, IconCalendar, IconCoin, IconHash, IconLink, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SlotType } from '../generated/operations.ts';

const TYPES: Record<Exclude<SlotType, 'TEXT'>, { label: string; Picture: Icon }> = {
  NUMBER: { label: 'Looks like numbers', Picture: IconHash },
  MONEY: { label: 'Looks like money', Picture: IconCoin },
  DATE: { label: 'Looks like dates', Picture: IconCalendar },
  URL: { label: 'Looks like web addresses', Picture: IconLink },
  EMAIL: { label: 'Looks like email addresses', Picture: IconAt },
};

/** Says what a column holds, unless that is plain text. */
export function SuggestedType({ type }: { type: SlotType }): ReactNode {
  if (type === 'TEXT') return null;
  const { label, Picture } = TYPES[type];
  return (
    <Center role="img" aria-label={label} title={label} c="dimmed" flex="none">
      <Picture size={15} stroke={1.8} />
    </Center>
  );
}
