import { Box, Button, Group, Kbd, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TopicNameFragment } from '../../generated/operations.ts';
import { useShortcut } from '../../shell/useShortcut.ts';
import { counted, pathOf } from '../../shell/wording.ts';
import { PageLabel } from '../../site/PageLabel.tsx';
import { nameOf, pageNamedAs } from '../nameOf.ts';
import { chanceInWords } from '../PlacementMark.tsx';
import { Reasons } from '../Reasons.tsx';
import type { Asked, Reviewing } from './useReview.ts';

interface Props {
  asked: Asked;
  review: Reviewing;
  /** The person wants a parent that is not offered. */
  onPick: () => void;
}

/** Asks where one page belongs. Each answer has a key. */
export function Question({ asked, review, onPick }: Props): ReactNode {
  const { topic } = asked;
  const parent = topic.ancestors.at(-1);
  return (
    <Stack
      component="section"
      aria-label="Review"
      aria-busy={review.busy}
      flex={1}
      p="lg"
      gap="sm"
      style={{ overflowY: 'auto' }}
    >
      <Box aria-live="polite">
        <Title order={2} fz="lg">
          {nameOf(topic)}
        </Title>
        <Text size="sm" c="dimmed" truncate>
          {pathOf(topic.page.url)}
          {topic.subtreeSize > 1 && `, with ${counted(topic.subtreeSize - 1, 'page')} below it`}
        </Text>
      </Box>
      <Text size="sm" fw={600} mt="xs">
        Is this its parent?
      </Text>
      {parent && (
        <Answer
          keys="A"
          primary
          confidence={topic.confidence}
          onAnswer={() => review.decide(asked, parent.id)}
        >
          <ParentLabel topic={parent} />
        </Answer>
      )}
      <Reasons topic={topic} />
      {topic.candidates.length > 0 && (
        <Text size="sm" fw={600} mt="xs">
          Or one of these?
        </Text>
      )}
      {topic.candidates.map(({ topic: other, confidence }, index) => (
        <Answer
          key={index}
          keys={String(index + 1)}
          confidence={confidence}
          onAnswer={() => review.decide(asked, other.id)}
        >
          <ParentLabel topic={other} />
        </Answer>
      ))}
      <Group gap="sm" mt="xs">
        <Answer keys="M" onAnswer={onPick}>
          Another page…
        </Answer>
        <Answer keys="S" onAnswer={review.skip}>
          Skip
        </Answer>
      </Group>
    </Stack>
  );
}

function ParentLabel({ topic }: { topic: TopicNameFragment }): ReactNode {
  return <PageLabel page={pageNamedAs(topic)} />;
}

interface AnswerProps {
  keys: string;
  primary?: true;
  confidence?: number | null;
  onAnswer: () => void;
  children: ReactNode;
}

function Answer({ keys, primary, confidence = null, onAnswer, children }: AnswerProps): ReactNode {
  useShortcut(keys, onAnswer);
  return (
    <Button
      variant={primary ? 'light' : 'default'}
      h={52}
      flex="none"
      fw={500}
      aria-keyshortcuts={keys}
      styles={{ label: { flex: 1 } }}
      leftSection={<Kbd>{keys}</Kbd>}
      rightSection={confidence !== null && chanceInWords(confidence)}
      onClick={onAnswer}
    >
      {children}
    </Button>
  );
}
