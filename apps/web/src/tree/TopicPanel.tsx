import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import {
  IconCornerDownRight,
  IconMessageCirclePlus,
  IconPencil,
  IconPin,
  IconPinnedOff,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { effectsById } from '../changes/Effect.ts';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useEffectsSince } from '../changes/useEffectsSince.ts';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { TopicDetailsDocument, type TopicDetailsFragment } from '../generated/operations.ts';
import { IconButton } from '../shell/IconButton.tsx';
import { Pending } from '../shell/Pending.tsx';
import { counted } from '../shell/wording.ts';
import { nameOf } from './nameOf.ts';
import { topicWith } from './outline/withEffects.ts';
import { chanceInWords, MIN_CHANCE, PlacementMark } from './PlacementMark.tsx';
import { Reasons } from './Reasons.tsx';
import { TOPIC_PANEL_HEIGHT } from './topicPanelHeight.ts';
import type { TopicEdits } from './useTopicEdits.tsx';

interface Props {
  edits: TopicEdits | undefined;
  onChoose: (pageId: string) => void;
}

/** Where the chosen page is in the tree, and why. */
export function TopicPanel({ pageId, ...props }: Props & { pageId: string }): ReactNode {
  const { data, error, readAt } = useLiveQuery(TopicDetailsDocument, { pageId }, useRevision('tree'));
  const effect = effectsById(useEffectsSince(readAt)).get(pageId);
  const topic =
    data?.page?.topic &&
    topicWith({ ...data.page.topic, parentId: data.page.topic.ancestors.at(-1)?.id }, effect);
  // Why it is where it is now has yet to be read.
  const moved = effect?.parentId !== undefined && effect.parentId !== topic?.parentId;
  return (
    <Stack
      component="section"
      aria-label="Its place in the tree"
      aria-busy={moved}
      opacity={moved ? 0.5 : undefined}
      gap={6}
      h={TOPIC_PANEL_HEIGHT}
      flex="none"
      px={12}
      py={8}
      style={{ overflowY: 'auto', borderTop: '1px solid var(--line)' }}
    >
      {!data && <Pending error={error} />}
      {topic && <Place topic={topic} {...props} />}
      {data && !topic && (
        <Text size="sm" c="dimmed">
          This page is not in the tree.
        </Text>
      )}
    </Stack>
  );
}

function Place({ topic, edits, onChoose }: Props & { topic: TopicDetailsFragment }): ReactNode {
  const { id, pinned, confidence, subtreeSize } = topic;
  const candidates = topic.candidates.filter((candidate) => (candidate.confidence ?? 1) >= MIN_CHANCE);
  const parent = topic.ancestors.at(-1);
  return (
    <>
      <Group gap={6} wrap="nowrap" mih={28} flex="none">
        {parent && <PlacementMark pinned={pinned} confidence={confidence} />}
        <Text size="sm" fw={600} flex="none">
          {parent ? 'Under' : 'The top of the tree'}
        </Text>
        {parent && (
          <Anchor component="button" size="sm" fw={600} truncate onClick={() => onChoose(parent.id)}>
            {nameOf(parent)}
          </Anchor>
        )}
        <Text size="xs" c="dimmed" flex="none" mr="auto">
          {[
            !pinned && confidence !== null && `${chanceInWords(confidence)} sure`,
            subtreeSize > 1 && `${counted(subtreeSize - 1, 'page')} below it`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
        {edits && (
          <IconButton label="Comment" icon={IconMessageCirclePlus} onClick={() => edits.comment(topic)} />
        )}
        {edits && <IconButton label="Rename" icon={IconPencil} onClick={() => edits.askForName(topic)} />}
        {edits && parent && (
          <>
            <IconButton
              label="Move to…"
              icon={IconCornerDownRight}
              onClick={() => edits.askWhereToMove([topic])}
            />
            <IconButton
              label={pinned ? 'Unpin' : 'Pin it here'}
              icon={pinned ? IconPinnedOff : IconPin}
              onClick={() => edits.setPinned([id], !pinned)}
            />
          </>
        )}
      </Group>
      <Reasons topic={topic} />
      {candidates.length > 0 && (
        <Group gap={6} wrap="nowrap" flex="none">
          <Text size="xs" c="dimmed" flex="none">
            {edits ? 'Or move it under' : 'Next best'}
          </Text>
          {candidates.map(({ topic: other, confidence }) => (
            <Button
              key={other.id}
              size="compact-xs"
              variant="default"
              miw={0}
              title={`${nameOf(other)}\n${other.page.url}`}
              leftSection={
                confidence !== null && (
                  <Text inherit c="dimmed">
                    {chanceInWords(confidence)}
                  </Text>
                )
              }
              onClick={() => (edits ? edits.move([topic], other.id) : onChoose(other.id))}
            >
              <Text span inherit lh="sm" truncate>
                {nameOf(other)}
              </Text>
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}
