import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useSeenSeq } from '../changes/LiveChanges.tsx';
import classes from './NameInput.module.css';

interface Props extends TextInputProps {
  name: string;
  /** `baseSeq` is the last change that the person had seen when they began to type. */
  onRename: (name: string, baseSeq: number) => void;
  /** Says whether it has the focus, and whether it then holds text that is not saved. */
  onHold?: (hold: 'focused' | 'typing' | undefined) => void;
}

/**
 * A name that is edited in place: Enter or leaving saves it, and Escape gives up.
 * Half-typed text is kept apart from `name`, so a teammate's edit cannot replace it.
 */
export function NameInput({ name, onRename, onHold, ...input }: Props): ReactNode {
  const seenSeq = useSeenSeq();
  const [draft, setDraft] = useState<{ text: string; baseSeq: number }>();

  function giveUp(): void {
    setDraft(undefined);
    onHold?.('focused');
  }

  function save(): void {
    giveUp();
    if (draft && draft.text.trim() !== name) onRename(draft.text.trim(), draft.baseSeq);
  }

  return (
    <TextInput
      size="xs"
      autoComplete="off"
      classNames={{ input: classes.input }}
      value={draft?.text ?? name}
      data-saved={!draft || undefined}
      onChange={(event) => {
        setDraft({ text: event.currentTarget.value, baseSeq: draft?.baseSeq ?? seenSeq() });
        onHold?.('typing');
      }}
      onFocus={() => onHold?.('focused')}
      onBlur={() => {
        save();
        onHold?.(undefined);
      }}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Enter' && !nativeEvent.isComposing) save();
        if (key === 'Escape') giveUp();
      }}
      {...input}
    />
  );
}
