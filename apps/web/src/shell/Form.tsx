import { Alert, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Action } from '../api/useAction.ts';

/** Gives what was entered in the field of that name. */
export type Fields = (name: string) => string;

interface Props {
  action: Action<[Fields]>;
  onChange?: () => void;
  children: ReactNode;
}

/** Runs an action on what was entered. A refusal shows under the fields, which keep their text. */
export function Form({ action, onChange, children }: Props): ReactNode {
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  return (
    <form
      ref={setForm}
      onChange={onChange}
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
            {withLabels(action.error, form)}
          </Alert>
        )}
      </Stack>
    </form>
  );
}

/** The server's message about an argument begins with its name, which is also that of its field. People know the label. */
function withLabels(message: string, form: HTMLFormElement | null): string {
  return message.replace(/^"(\w+)"/, (quoted, name: string) => {
    const field = form?.elements.namedItem(name);
    const isLabelled = field instanceof HTMLInputElement || field instanceof HTMLSelectElement;
    const label = isLabelled && field.labels?.[0]?.innerText.trim();
    return label ? `“${label}”` : quoted;
  });
}
