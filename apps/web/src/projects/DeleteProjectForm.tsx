import { Button, Group, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { DeleteProjectDocument } from '../generated/operations.ts';
import { Form } from '../shell/Form.tsx';
import { useProject } from './ProjectContext.ts';

export function DeleteProjectForm({ onDone }: { onDone: () => void }): ReactNode {
  const { id: projectId, name } = useProject();
  const { mutate } = useRequests();
  const [typed, setTyped] = useInputState('');
  const deletion = useAction(async () => {
    await mutate(DeleteProjectDocument, { projectId });
    location.assign('/');
  });
  return (
    <Form action={deletion}>
      <Text size="sm">
        Its pages, rules, records, tree and history go too, for the whole team. This cannot be undone.
      </Text>
      <TextInput label={`Type “${name}” to confirm`} value={typed} onChange={setTyped} data-autofocus />
      <Group justify="end" gap="xs">
        <Button variant="default" onClick={onDone}>
          Cancel
        </Button>
        <Button type="submit" color="red" disabled={typed.trim() !== name} loading={deletion.pending}>
          Delete project
        </Button>
      </Group>
    </Form>
  );
}
