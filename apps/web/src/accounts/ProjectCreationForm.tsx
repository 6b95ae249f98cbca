import { Button, Checkbox, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { AllowProjectCreationDocument } from '../generated/operations.ts';
import { Form, type Fields } from '../shell/Form.tsx';
import { showNotice } from '../shell/notices.tsx';

/** The operator grants an account the right to create projects, or takes it back. */
export function ProjectCreationForm(): ReactNode {
  const { mutate } = useRequests();
  const save = useAction(async (field: Fields) => {
    const { allowProjectCreation: user } = await mutate(AllowProjectCreationDocument, {
      email: field('email'),
      allowed: field('allowed') !== '',
    });
    showNotice(`${user.name} may ${user.canCreateProjects ? 'now' : 'no longer'} create projects.`);
  });

  return (
    <Form action={save}>
      <Text size="sm" c="dimmed">
        At first only you may. Other people work in the projects that they are invited to.
      </Text>
      <TextInput name="email" type="email" label="Email of their account" required data-autofocus />
      <Checkbox name="allowed" label="May create projects" defaultChecked />
      <Button type="submit" loading={save.pending}>
        Save
      </Button>
    </Form>
  );
}
