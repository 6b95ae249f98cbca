import { Button, FileButton } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { ImportRuleDocument } from '../generated/operations.ts';
import { useRunJob } from '../jobs/useRunJob.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { showError } from '../shell/notices.tsx';

/** Adds a rule that the command line, or another project, has written. */
export function ImportRuleButton(): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const runJob = useRunJob();
  const forgetFile = useRef<() => void>(null);
  const add = useAction(async (chosen: File | null) => {
    forgetFile.current?.();
    if (chosen) await runJob(ImportRuleDocument, { projectId, file: await jsonIn(chosen) });
  }, showError);
  return (
    canEdit && (
      <FileButton
        accept=".json,application/json"
        resetRef={forgetFile}
        inputProps={{ 'aria-label': 'Rule file' }}
        onChange={add.run}
      >
        {(button) => (
          <Button
            {...button}
            size="xs"
            variant="default"
            leftSection={<IconFileImport size={15} />}
            loading={add.pending}
          >
            Import a rule file
          </Button>
        )}
      </FileButton>
    )
  );
}

async function jsonIn(file: File): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    throw new Error(`${file.name} is not JSON in UTF-8, so it is not a rule file.`);
  }
}
