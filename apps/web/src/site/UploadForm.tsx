import { Alert, Checkbox, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useProject } from '../projects/ProjectContext.ts';
import type { ChosenFile } from './chosenFiles.ts';
import { DropZone } from './DropZone.tsx';
import { parseSiteAddress } from './parseSiteAddress.ts';
import { useUpload } from './useUpload.ts';

export function UploadForm({ onStarted }: { onStarted?: () => void }): ReactNode {
  const { id: projectId } = useProject();
  const { send, progress } = useUpload();
  const [address, setAddress] = useState('');
  const [replaces, setReplaces] = useState(false);
  const upload = useAction(async (chosen: ChosenFile[]) => {
    await send(
      projectId,
      chosen,
      address.trim() ? { baseUrl: parseSiteAddress(address).href } : { keepEarlier: !replaces },
    );
    onStarted?.();
  });

  return (
    <Stack gap="sm">
      <TextInput
        label="Where they were saved from (optional)"
        placeholder="https://example.com/docs/"
        inputMode="url"
        value={address}
        onChange={(event) => setAddress(event.currentTarget.value)}
      />
      {!address.trim() && (
        <Checkbox
          label="Replace earlier files of the same name"
          checked={replaces}
          onChange={(event) => setReplaces(event.currentTarget.checked)}
        />
      )}
      <DropZone onFiles={upload.run} progress={progress} />
      {upload.error && (
        <Alert color="red" p="xs">
          {upload.error}
        </Alert>
      )}
    </Stack>
  );
}
