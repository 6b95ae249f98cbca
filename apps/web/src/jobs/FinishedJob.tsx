import { Anchor, Box, Group, Modal, Text, ThemeIcon } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAlertTriangle, IconBan, IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { JobFragment } from '../generated/operations.ts';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { counted } from '../shell/wording.ts';
import { Failures } from './Failures.tsx';
import { JOB_NAMES } from './jobNames.ts';

export function FinishedJob({ job, failureCount }: { job: JobFragment; failureCount: number }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  const { Picture, color, summary } =
    job.state === 'DONE'
      ? { Picture: IconCheck, color: 'teal', summary: job.detail }
      : job.state === 'FAILED'
        ? { Picture: IconAlertTriangle, color: 'red', summary: job.error }
        : { Picture: IconBan, color: 'gray', summary: 'Cancelled.' };

  return (
    <Group gap="sm" wrap="nowrap" align="start">
      <ThemeIcon variant="light" color={color} radius="xl" size={24}>
        <Picture size={14} />
      </ThemeIcon>
      <Box flex={1} miw={0}>
        <Text size="sm" fw={600}>
          {JOB_NAMES[job.kind]}
        </Text>
        <Text size="sm" c="dimmed">
          {summary}{' '}
          {failureCount > 0 && (
            <Anchor component="button" inherit onClick={open}>
              See {counted(failureCount, 'failure')}
            </Anchor>
          )}
        </Text>
      </Box>
      <Text size="xs" c="dimmed">
        {job.actor.name}, <TimeAgo time={job.createdAt} />
      </Text>
      <Modal opened={opened} onClose={close} title="What could not be read" size="xl">
        <Failures jobId={job.id} />
      </Modal>
    </Group>
  );
}
