import { TextInput, type TextInputProps } from '@mantine/core';
import { startTransition, useOptimistic, useState, type ReactNode } from 'react';
import classes from './NameInput.module.css';

interface Props extends TextInputProps {
  name: string;
  onRename: (name: string) => Promise<unknown>;
}

/**
 * A name that is edited in place: Enter or leaving saves it, and Escape gives up.
 * Half-typed text is kept apart from `name`, so a teammate's edit cannot replace it.
 */
export function NameInput({ name, onRename, ...input }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [shown, show] = useOptimistic(name);

  function save(): void {
    const typed = draft?.trim();
    setDraft(undefined);
    if (typed === undefined || typed === shown) return;
    startTransition(async () => {
      show(typed);
      await onRename(typed);
    });
  }

  return (
    <TextInput
      size="xs"
      autoComplete="off"
      classNames={{ input: classes.input }}
      value={draft ?? shown}
      onChange={(event) => setDraft(event.currentTarget.value)}
      onBlur={save}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !nativeEvent.isComposing) save();
        if (key === 'Escape') setDraft(undefined);
      }}
      {...input}
    />
  );
}
