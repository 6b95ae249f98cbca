import { Button, Menu, Modal, TextInput } from '@mantine/core';
import { IconChevronDown, IconEyeOff, IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { useSeenSeq } from '../../changes/LiveChanges.tsx';
import { THROWING, useEdit } from '../../changes/useEdit.ts';
import { useUndo } from '../../changes/useUndo.ts';
import {
  NameSlotDocument,
  RunRuleDocument,
  SelectSlotDocument,
  type ColumnFragment,
  type RunFragment,
} from '../../generated/operations.ts';
import { useRunJob } from '../../jobs/useRunJob.ts';
import { Form, type Fields } from '../../shell/Form.tsx';
import { IconButton } from '../../shell/IconButton.tsx';
import { showError } from '../../shell/notices.tsx';

interface Props {
  ruleId: string;
  run: RunFragment;
  column: ColumnFragment;
}

/** Names or unticks a column's slot, as the workbench does, and runs the rule so that the records follow. */
export function ColumnMenu({ ruleId, run, column: { slotId, header } }: Props): ReactNode {
  const [edit, runJob, seenSeq] = [useEdit(), useRunJob(), useSeenSeq()];
  const { offerUndo } = useUndo();
  const [naming, setNaming] = useState<{ baseSeq: number }>();
  const runAgain = (): void => void runJob(RunRuleDocument, { ruleId, scope: run.scope }).catch(showError);

  const rename = useAction(async (field: Fields) => {
    const name = field('name').trim();
    await edit(
      NameSlotDocument,
      { slotId, name },
      { ...THROWING, ...naming, what: `Naming a column “${name}”` },
    );
    setNaming(undefined);
    runAgain();
  });

  async function hide(): Promise<void> {
    const change = await edit(
      SelectSlotDocument,
      { slotId, selected: false },
      { what: `Hiding “${header}”` },
    );
    offerUndo(change);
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
          <Menu.Item leftSection={<IconPencil size={16} />} onClick={() => setNaming({ baseSeq: seenSeq() })}>
            Rename…
          </Menu.Item>
          <Menu.Item
            leftSection={<IconEyeOff size={16} />}
            disabled={run.columns.length === 1}
            onClick={hide}
          >
            Hide, here and in downloads
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={naming !== undefined} onClose={() => setNaming(undefined)} title="Rename the column">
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
      </Modal>
    </div>
  );
}
