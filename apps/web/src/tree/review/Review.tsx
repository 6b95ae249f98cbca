import { Anchor, Text } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Blank } from '../../shell/Blank.tsx';
import { Bar, SideBySide } from '../../shell/layout.tsx';
import { Pending } from '../../shell/Pending.tsx';
import { PagePreview } from '../../site/PagePreview.tsx';
import { nameOf } from '../nameOf.ts';
import { TopicPicker } from '../TopicPicker.tsx';
import { useSharedTopics } from '../useSharedTopics.ts';
import { Question } from './Question.tsx';
import { useReview, type Asked, type Reviewing } from './useReview.ts';

/** The review queue: one page at a time, those first whose parent is least sure and matters to most pages. */
export function Review(): ReactNode {
  const review = useReview();
  // The dialog stays on the page that it was opened for, even when a teammate's edit brings another question.
  const [picking, setPicking] = useState<Asked>();
  const atWork = picking ?? review.asked;
  useSharedTopics(atWork ? [atWork.topic] : []);
  return (
    <>
      <Queue review={review} onPick={setPicking} />
      {picking && (
        <TopicPicker
          title={`Move “${nameOf(picking.topic)}” under…`}
          onClose={() => setPicking(undefined)}
          onPick={({ id }) => review.decide(picking, id)}
        />
      )}
    </>
  );
}

function Queue({ review, onPick }: { review: Reviewing; onPick: (asked: Asked) => void }): ReactNode {
  const { asked, error, busy, decisions, skippedCount } = review;
  const last = decisions.at(-1);

  const tally = (
    <Bar edge="bottom" thin>
      <Text size="xs" c="dimmed" flex="none">
        {decisions.length} decided, {skippedCount} skipped
      </Text>
      <Text size="xs" c="dimmed" flex={1} ta="end" truncate role="status">
        {last && `You ${last.description}.`}
      </Text>
      {last && (
        <Anchor component="button" size="xs" onClick={review.undoLast}>
          Undo
        </Anchor>
      )}
    </Bar>
  );
  if (asked === undefined) return <Pending error={error} />;
  if (asked === null) {
    return (
      <>
        <Blank
          icon={<IconChecks />}
          color="teal"
          title="Nothing is left to review"
          description="Every page is pinned, certain, skipped, or with another reviewer."
        />
        {tally}
      </>
    );
  }
  return (
    <SideBySide
      left={
        <>
          <Question asked={asked} review={review} onPick={() => busy || onPick(asked)} />
          {tally}
        </>
      }
      right={<PagePreview pageId={asked.topic.id} />}
    />
  );
}
