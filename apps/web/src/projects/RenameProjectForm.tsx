import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { THROWING, useEdit } from '../changes/useEdit.ts';
import { RenameProjectDocument } from '../generated/operations.ts';
import { Form, type Fields } from '../shell/Form.tsx';
import { useProject } from './ProjectContext.ts';

export function RenameProjectForm({ onDone }: { onDone: () => void }): ReactNode {
  const { id: projectId, name } = useProject();
  const edit = useEdit();
  const rename = useAction(async (field: Fields) => {
    const typed = field('name');
    await edit(
      RenameProjectDocument,
      { projectId, name: typed },
      { ...THROWING, what: `Naming the project “${typed}”` },
    );
    onDone();
  });
  return (
    <Form action={rename}>
      <TextInput
        name="name"
        label="Project name"
        defaultValue={name}
        autoComplete="off"
        onFocus={(event) => event.currentTarget.select()}
        required
        data-autofocus
      />
      <Button type="submit" loading={rename.pending}>
        Rename
      </Button>
    </Form>
  );
}
