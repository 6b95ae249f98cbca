import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useFileDialog, useWindowEvent } from '@mantine/hooks';
import { IconFileUpload, IconFolderUp } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { showError } from '../shell/notices.tsx';
import { counted } from '../shell/wording.ts';
import { droppedFiles, pickedFiles, type ChosenFile } from './chosenFiles.ts';
import classes from './DropZone.module.css';
import type { UploadProgress } from './useUpload.ts';

interface Props {
  onFiles: (files: ChosenFile[]) => void;
  progress: UploadProgress | undefined;
}

const megabytes = (bytes: number): string => (bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 });

/** Takes files and folders, picked or dropped. A drop counts anywhere in the window, where it would else open the file. */
export function DropZone({ onFiles, progress }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  const take = (chosen: ChosenFile[]): void => void (chosen.length > 0 && !progress && onFiles(chosen));
  const picking = { resetOnOpen: true, onChange: (list: FileList | null) => take(pickedFiles(list)) };
  const files = useFileDialog(picking);
  const folder = useFileDialog({ ...picking, directory: true });

  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', (event) => event.relatedTarget || setOver(false));
  useWindowEvent('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(false);
    droppedFiles(event.dataTransfer).then(take, showError);
  });

  if (progress) {
    const { fileCount, sentBytes, totalBytes } = progress;
    return (
      <Stack gap="xs" className={classes.zone}>
        <Progress aria-label="Upload" value={(100 * sentBytes) / (totalBytes || 1)} />
        <Text size="sm" c="dimmed">
          Sending {counted(fileCount, 'file')}: {megabytes(sentBytes)} of {megabytes(totalBytes)} MB
        </Text>
      </Stack>
    );
  }
  return (
    <Stack gap="xs" className={classes.zone} data-over={isOver || undefined}>
      <Text size="sm" c="dimmed">
        Drop HTML, XML, JSON, HAR or WARC files here. A folder, or a zip or tar.gz of one, brings its styles
        and images along.
      </Text>
      <Group gap="sm" justify="center">
        <Button variant="default" leftSection={<IconFileUpload size={16} />} onClick={files.open}>
          Choose files
        </Button>
        <Button variant="default" leftSection={<IconFolderUp size={16} />} onClick={folder.open}>
          Choose a folder
        </Button>
      </Group>
    </Stack>
  );
}
