import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyField } from '../shell/CopyField.tsx';

export function ReceiverInput(): ReactNode {
  return (
    <TextInput
      name="url"
      label="Post to"
      description="Your program’s address, or a chat service’s incoming webhook."
      placeholder="https://…"
      inputMode="url"
      autoComplete="off"
      spellCheck={false}
      required
      withAsterisk={false}
      autoFocus
      data-autofocus
    />
  );
}

export function SigningSecret({ secret }: { secret: string }): ReactNode {
  return (
    <CopyField
      label="Signing secret"
      description="It is shown only now. With it, a program can check that a message is from here."
      value={secret}
    />
  );
}
