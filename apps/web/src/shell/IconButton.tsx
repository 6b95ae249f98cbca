import { ActionIcon, Tooltip, type ActionIconProps } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';

type Props = ActionIconProps &
  Omit<ComponentProps<'button'>, keyof ActionIconProps> & { label: string; icon: Icon };

/** A button that shows an icon, and tells its label to a resting pointer and to a screen reader. */
export function IconButton({ label, icon: Picture, ...button }: Props): ReactNode {
  return (
    <Tooltip label={label}>
      <ActionIcon aria-label={label} {...button}>
        <Picture size={17} stroke={1.8} />
      </ActionIcon>
    </Tooltip>
  );
}
