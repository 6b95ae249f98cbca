import { Alert, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Action } from '../api/useAction.ts';

/** Gives what was entered in the field of that name. */
export type Fields = (name: string) => string;

/** Runs an action on what was entered. A refusal shows under the fields, which keep their text. */
export function Form({ action, children }: { action: Action<[Fields]>; children: ReactNode }): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const entered = new FormData(event.currentTarget);
        if (!action.pending) void action.run((name) => String(entered.get(name) ?? ''));
      }}
    >
      <Stack gap="sm">
        {children}
        {action.error && (
          <Alert color="red" p="xs">
            {action.error}
          </Alert>
        )}
      </Stack>
    </form>
  );
}
