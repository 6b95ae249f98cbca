import { Button, PasswordInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { SignInDocument } from '../generated/operations.ts';
import { Form, type Fields } from '../shell/Form.tsx';

export function SignInForm(): ReactNode {
  const { mutate } = useRequests();
  const signIn = useAction(async (field: Fields) => {
    await mutate(SignInDocument, { email: field('email'), password: field('password') });
    // A fresh start: the cache and the socket may still be those of whoever was here before.
    location.reload();
  });

  return (
    <Form action={signIn}>
      <TextInput name="email" type="email" label="Email" autoComplete="username" required autoFocus />
      <PasswordInput name="password" label="Password" autoComplete="current-password" required />
      <Button type="submit" mt="xs" loading={signIn.pending}>
        Sign in
      </Button>
    </Form>
  );
}
