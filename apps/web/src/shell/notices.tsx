import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { messageOf } from '../api/errors.ts';

/** Long enough to read a sentence and reach its button. */
export const NOTICE_MS = 8000;
const COMMON = { autoClose: NOTICE_MS, withBorder: true, closeButtonProps: { 'aria-label': 'Dismiss' } };

export function showError(error: unknown): void {
  const message = messageOf(error);
  // With the message as its id, a failure that repeats shows once.
  notifications.show({ ...COMMON, id: message, color: 'red', message });
}

/** A notice gives way to the next, so that quick edits do not leave a queue of them. */
let lastNoticeId: string | undefined;

export function showNotice(message: string, offer?: { label: string; onClick: () => void }): void {
  if (lastNoticeId) notifications.hide(lastNoticeId);
  const id = notifications.show({
    ...COMMON,

    message: (
      <Group justify="space-between" wrap="nowrap">
        {message}
        {offer && (
          <Button
            size="compact-sm"
            variant="light"
            flex="none"
            onClick={() => {
              notifications.hide(id);
              offer.onClick();
            }}
          >
            {offer.label}
          </Button>
        )}
      </Group>
    ),
  });
  lastNoticeId = id;
}
