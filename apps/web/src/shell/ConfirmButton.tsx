import { Button, Group, Popover, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { IconButton } from './IconButton.tsx';
import { showError } from './notices.tsx';

interface Props {
  verb: string;
  /** What it is done to, for a screen reader. */
  object: string;
  consequence: string;
  onConfirm: () => Promise<void> | void;
  /** Shown in place of the verb, where there is little room. */
  icon?: Icon;
  className?: string;
}

/** For what cannot be undone: says what will follow, and asks again. */
export function ConfirmButton({ verb, object, consequence, onConfirm, icon, className }: Props): ReactNode {
  const [asking, { close, toggle }] = useDisclosure();
  const confirm = useAction(async () => {
    try {
      await onConfirm();
    } finally {
      close();
    }
  }, showError);
  const label = `${verb} ${object}`;
  return (
    <Popover opened={asking} onDismiss={close} position="bottom-end" width={280} trapFocus returnFocus>
      <Popover.Target>
        {icon ? (
          <IconButton size="sm" label={label} icon={icon} className={className} onClick={toggle} />
        ) : (
          <Button
            size="compact-sm"
            variant="subtle"
            color="red"
            aria-label={label}
            className={className}
            onClick={toggle}
          >
            {verb}
          </Button>
        )}
      </Popover.Target>
      <Popover.Dropdown>
        <Text size="sm">{consequence}</Text>
        <Group justify="end" gap="xs" mt="sm">
          <Button size="xs" variant="default" onClick={close} data-mantine-stop-propagation>
            Cancel
          </Button>
          <Button
            size="xs"
            color="red"
            loading={confirm.pending}
            onClick={() => confirm.run()}
            data-mantine-stop-propagation
          >
            {verb}
          </Button>
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
}
