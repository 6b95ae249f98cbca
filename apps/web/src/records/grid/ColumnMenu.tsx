import { Button, Menu, Modal, TextInput } from '@mantine/core';
import { IconChevronDown, IconEyeOff, IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { useRequests } from '../../api/useRequests.ts';
import { useEdit } from '../../changes/useEdit.ts';
import { useFormEdit } from '../../changes/useFormEdit.ts';
import { useUndo } from '../../changes/useUndo.ts';
import {
  NameSlotDocument,
  NeededSlotsDocument,
  RunRuleDocument,
  SelectSlotDocument,
  type ColumnFragment,
  type RunFragment,
} from '../../generated/operations.ts';
import { useRunJob } from '../../jobs/useRunJob.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Form, type Fields } from '../../shell/Form.tsx';
import { IconButton } from '../../shell/IconButton.tsx';
import { showError } from '../../shell/notices.tsx';
import { whyNeeded } from './whyNeeded.ts';

interface Props {
  ruleId: string;
  run: RunFragment;
  column: ColumnFragment;
}

/** Names or unticks a column's slot, as the workbench does, and runs the rule so that the records follow. */
export function ColumnMenu({ ruleId, run, column }: Props): ReactNode {
  const { slotId, header } = column;
  const { id: projectId } = useProject();
  const { read } = useRequests();
  const [edit, runJob] = [useEdit(), useRunJob()];
  const { offerUndo } = useUndo();
  const [isNaming, setIsNaming] = useState(false);
  const runAgain = (): void => void runJob(RunRuleDocument, { ruleId, scope: run.scope }).catch(showError);

  async function hide(): Promise<void> {
    const { project } = await read(NeededSlotsDocument, { projectId });
    const reason = whyNeeded(slotId, project?.rules ?? []);
    if (reason) throw new Error(`“${header}” cannot be hidden: ${reason}`);
    const change = await edit(
      SelectSlotDocument,
      { slotId, selected: false },
      { what: `Hiding “${header}”` },
    );
    offerUndo(change, runAgain);
    if (change) runAgain();
  }

  // Arrow keys here are not the grid's.
  return (
    <div
      onKeyDown={(event) => event.currentTarget.contains(document.activeElement) || event.stopPropagation()}
    >
      <Menu>
        <Menu.Target>
          <IconButton size="sm" label={`More for ${header}`} icon={IconChevronDown} />
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconPencil size={16} />} onClick={() => setIsNaming(true)}>
            Rename…
          </Menu.Item>
          <Menu.Item
            leftSection={<IconEyeOff size={16} />}
            disabled={run.columns.length === 1}
            onClick={() => hide().catch(showError)}
          >
            Hide, here and in downloads
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={isNaming} onClose={() => setIsNaming(false)} title="Rename the column">
        <RenameForm
          column={column}
          onRenamed={() => {
            setIsNaming(false);
            runAgain();
          }}
        />
      </Modal>
    </div>
  );
}

function RenameForm({
  column: { slotId, header },
  onRenamed,
}: {
  column: ColumnFragment;
  onRenamed: () => void;
}): ReactNode {
  const [edit, formEdit] = [useEdit(), useFormEdit()];
  const rename = useAction(async (field: Fields) => {
    const name = field('name').trim();
    await edit(NameSlotDocument, { slotId, name }, { ...formEdit, what: `Naming a column “${name}”` });
    onRenamed();
  });

  return (
    <Form action={rename}>
      <TextInput
        name="name"
        label="Name"
        defaultValue={header}
        autoComplete="off"
        onFocus={(event) => event.currentTarget.select()}
        required
        data-autofocus
      />
      <Button type="submit" loading={rename.pending}>
        Rename and run
      </Button>
    </Form>
  );
}
