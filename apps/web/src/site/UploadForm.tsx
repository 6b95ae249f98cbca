import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useFileDialog } from '@mantine/hooks';
import { IconFileUpload, IconFolderUp } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { UploadPagesDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { parseSiteAddress } from './parseSiteAddress.ts';
import { batchesOf, encodeFile } from './uploads.ts';

export function UploadForm({ onStarted }: { onStarted?: () => void }): ReactNode {
  const { id: projectId } = useProject();
  const { mutate } = useRequests();
  const [address, setAddress] = useState('');

  const upload = useAction(async (chosen: FileList | null) => {
    if (!chosen?.length) return;
    const baseUrl = address.trim() ? parseSiteAddress(address).href : undefined;
    for (const batch of batchesOf([...chosen])) {
      const files = await Promise.all(batch.map((file) => encodeFile(file, baseUrl)));
      await mutate(UploadPagesDocument, { projectId, files, baseUrl });
    }
    onStarted?.();
  });
  const files = useFileDialog({ resetOnOpen: true, onChange: upload.run });
  const folder = useFileDialog({ resetOnOpen: true, onChange: upload.run, directory: true });

  return (
    <Stack gap="xs">
      <Group align="end" gap="sm">
        <TextInput
          label="Where they were saved from (optional)"
          placeholder="https://example.com/docs/"
          inputMode="url"
          flex={1}
          miw={200}
          value={address}
          onChange={(event) => setAddress(event.currentTarget.value)}
        />
        <Button
          variant="default"
          leftSection={<IconFileUpload size={16} />}
          loading={upload.pending}
          onClick={files.open}
        >
          Choose files
        </Button>
        <Button
          variant="default"
          leftSection={<IconFolderUp size={16} />}
          disabled={upload.pending}
          onClick={folder.open}
        >
          Choose a folder
        </Button>
      </Group>
      <Text size="xs" c="dimmed">
        HTML, XML, WARC or JSON Lines. A folder brings its styles and images along.
      </Text>
      {upload.error && (
        <Alert color="red" p="xs">
          {upload.error}
        </Alert>
      )}
    </Stack>
  );
}
