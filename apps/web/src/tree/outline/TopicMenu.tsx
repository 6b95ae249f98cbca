import { ActionIcon, Menu, Text } from '@mantine/core';
import {
  IconArrowBarToUp,
  IconCornerDownRight,
  IconDots,
  IconMessageCirclePlus,
  IconPencil,
  IconPin,
  IconPinnedOff,
  IconTrash,
  IconWorldDownload,
} from '@tabler/icons-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { TopicFragment } from '../../generated/operations.ts';
import { addressOf } from '../../projects/addresses.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import type { TopicEdits } from '../useTopicEdits.tsx';

export function TopicMenu({ topic, edits }: { topic: TopicFragment; edits: TopicEdits }): ReactNode {
  const router = useRouter();
  const { id: projectId } = useProject();
  const { id, pinned } = topic;
  const items = [
    { label: 'Move to…', key: 'M', Picture: IconCornerDownRight, act: () => edits.askWhereToMove([topic]) },
    pinned
      ? { label: 'Unpin', key: 'U', Picture: IconPinnedOff, act: () => edits.setPinned([id], false) }
      : { label: 'Pin it here', key: 'P', Picture: IconPin, act: () => edits.setPinned([id], true) },
    { label: 'Put at the top of the tree', Picture: IconArrowBarToUp, act: () => edits.putOnTop(id) },
    { label: 'Rename…', key: 'F2', Picture: IconPencil, act: () => edits.askForName(topic) },
    { label: 'Comment', key: 'C', Picture: IconMessageCirclePlus, act: () => edits.comment(topic) },
    {
      label: 'Crawl this topic again…',
      Picture: IconWorldDownload,
      act: () => router.push(`${addressOf('crawls', projectId, { pageId: id })}&new=topic`),
    },
    {
      label: 'Remove from the project',
      key: 'Del',
      Picture: IconTrash,
      color: 'red',
      act: () => edits.remove([id]),
    },
  ];
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon size="sm" aria-label="More for this page">
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {items.map(({ label, key, Picture, color, act }) => (
          <Menu.Item
            key={label}
            color={color}
            leftSection={<Picture size={16} />}
            rightSection={
              <Text size="xs" c="dimmed">
                {key}
              </Text>
            }
            onClick={act}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
