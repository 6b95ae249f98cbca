import { Affix, Button, Group, Notification, Stack, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { useSyncExternalStore, type ReactNode } from 'react';
import { NOTICE_MS } from '../shell/notices.tsx';
import type { UnsentEdit } from './editStorage.ts';
import classes from './changes.module.css';
import type { LiveProject } from './LiveProject.ts';

/** One's own edits that were not made, each with its cause and with what one wrote. */
export function RefusedEdits({ live }: { live: LiveProject }): ReactNode {
  const refused = useSyncExternalStore(live.subscribe, () => live.known().refused);
  if (refused.length === 0) return null;
  return (
    <Affix position={{ bottom: 64, left: '50%' }} zIndex={300}>
      <Stack component="section" aria-label="Edits that were not made" gap="xs" className={classes.refused}>
        {refused.map((edit) => (
          <RefusedEdit key={edit.opId} live={live} edit={edit} />
        ))}
        {refused.length > 1 && (
          <Button
            size="xs"
            variant="default"
            flex="none"
            onClick={() => refused.forEach((edit) => live.dismiss(edit))}
          >
            Dismiss all {refused.length}
          </Button>
        )}
      </Stack>
    </Affix>
  );
}

function RefusedEdit({ live, edit }: { live: LiveProject; edit: UnsentEdit }): ReactNode {
  const { what = 'An edit', text, effects, refusal } = edit;
  useTimeout(() => live.dismiss(edit), NOTICE_MS, { autoInvoke: refusal?.isPassing ?? false });
  const canInsist = refusal?.isConflict && effects.length > 0 && !effects.some(({ busy }) => busy);
  return (
    <Notification
      title={what}
      color={refusal?.isConflict ? 'orange' : 'red'}
      flex="none"
      withBorder
      closeButtonProps={{ 'aria-label': 'Dismiss' }}
      onClose={() => live.dismiss(edit)}
    >
      <Group justify="space-between" wrap="nowrap">
        {refusal?.cause}
        {canInsist && (
          <Button size="compact-sm" variant="light" flex="none" onClick={() => live.insist(edit)}>
            Use mine
          </Button>
        )}
      </Group>
      {text && <Text className={classes.written}>{text}</Text>}
    </Notification>
  );
}
