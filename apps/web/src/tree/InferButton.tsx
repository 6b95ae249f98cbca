import { Button, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { InferHierarchyDocument, type HierarchyFragment } from '../generated/operations.ts';
import { useRunJob } from '../jobs/useRunJob.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';
import { InferForm, type InferSettings } from './InferForm.tsx';

export function InferButton({ hierarchy }: { hierarchy?: HierarchyFragment }): ReactNode {
  const { id: projectId } = useProject();
  const runJob = useRunJob();
  const [opened, { open, close }] = useDisclosure();
  const infer = useAction(async (settings: InferSettings) => {
    close();
    await runJob(InferHierarchyDocument, { projectId, ...settings });
  }, showError);

  return (
    <>
      <Button
        size="xs"
        variant="default"
        leftSection={<IconRefresh size={15} />}
        loading={infer.pending}
        onClick={open}
      >
        {hierarchy ? 'Build again…' : 'Build it now…'}
      </Button>
      <Modal opened={opened} onClose={close} title="Build the tree">
        <InferForm last={hierarchy} onSubmit={infer.run} />
      </Modal>
    </>
  );
}
