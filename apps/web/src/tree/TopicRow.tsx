import { ActionIcon, Menu, Text } from '@mantine/core';
import {
  IconChevronDown,
  IconChevronRight,
  IconCornerDownRight,
  IconDots,
  IconTrash,
} from '@tabler/icons-react';
import { useEffect, useEffectEvent, type ComponentProps, type ReactNode } from 'react';
import type { TopicFragment } from '../generated/operations.ts';
import lists from '../lists/lists.module.css';
import { titleOf } from '../shell/wording.ts';
import type { OutlineRow } from './outlineRows.ts';
import type { TopicEdits } from './OutlineView.tsx';
import { PlacementMark } from './PlacementMark.tsx';
import classes from './tree.module.css';
import type { Outline } from './useOutline.ts';

const INDENT = 20;

interface Props extends ComponentProps<'div'> {
  row: OutlineRow;
  chosen: boolean;
  outline: Outline;
  edits: TopicEdits | undefined;
}

export function TopicRow({ row, chosen, outline, edits, ...element }: Props): ReactNode {
  const { topic, parent, depth, open, moreFollow } = row;
  const title = titleOf(topic.page);
  const Chevron = open ? IconChevronDown : IconChevronRight;

  // Only rows in view are drawn, so the next siblings are read when this one is scrolled to.
  const readMore = useEffectEvent(() => parent && outline.readMoreChildren(parent.topic.id));
  useEffect(() => {
    if (moreFollow) readMore();
  }, [moreFollow]);

  return (
    <div
      role="treeitem"
      aria-label={title}
      aria-level={depth + 1}
      aria-selected={chosen}
      aria-expanded={topic.childCount > 0 ? open : undefined}
      className={`${lists.item} ${classes.topic}`}
      data-chosen={chosen || undefined}
      {...element}
    >
      <span className={classes.indent} style={{ width: Math.max(0, depth - 1) * INDENT }} />
      {parent && (
        <ActionIcon
          component="span"
          size={INDENT}
          title={open ? 'Close' : 'Open'}
          style={{ visibility: topic.childCount > 0 ? undefined : 'hidden' }}
          onClick={(event) => {
            event.stopPropagation();
            outline.setOpen(topic.id, !open);
          }}
        >
          <Chevron size={15} />
        </ActionIcon>
      )}
      <Text inherit truncate fw={parent ? undefined : 600} title={topic.page.url}>
        {title}
      </Text>
      <Text size="xs" c="dimmed" mr="auto">
        {topic.childCount > 0 && topic.childCount.toLocaleString('en')}
      </Text>
      {parent && edits && chosen && <TopicMenu topic={topic} edits={edits} />}
      {parent && <PlacementMark pinned={topic.pinned} confidence={topic.confidence} />}
    </div>
  );
}

function TopicMenu({ topic, edits }: { topic: TopicFragment; edits: TopicEdits }): ReactNode {
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon size="sm" aria-label="More for this page">
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          leftSection={<IconCornerDownRight size={16} />}
          rightSection={
            <Text size="xs" c="dimmed">
              M
            </Text>
          }
          onClick={() => edits.askWhereToMove(topic)}
        >
          Move to…
        </Menu.Item>
        <Menu.Item color="red" leftSection={<IconTrash size={16} />} onClick={() => edits.remove(topic.id)}>
          Remove from the project
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
