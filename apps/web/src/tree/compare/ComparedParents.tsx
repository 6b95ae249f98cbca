import { Anchor, Group, Progress, Stack, Text } from '@mantine/core';
import { useViewportSize } from '@mantine/hooks';
import { IconCheck, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import {
  ComparedTopicsDocument,
  type ComparedTopicFragment,
  type HierarchyMethod,
  type ScoreFragment,
} from '../../generated/operations.ts';
import { DataGrid } from '../../lists/DataGrid.tsx';
import type { GridColumn } from '../../lists/GridFrame.tsx';
import { usePagedList } from '../../lists/usePagedLists.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Pending } from '../../shell/Pending.tsx';
import { counted, titleOf } from '../../shell/wording.ts';
import { METHODS } from '../methods.ts';
import { nameOf } from '../nameOf.ts';
import { percent, PlacementMark } from '../PlacementMark.tsx';
import { useTreeRevision } from '../useTreeRevision.ts';

/** The columns share the window, less the row numbers and a scroll bar. */
const MARGIN = 78;
const MIN_WIDTH = 180;

interface Props {
  scores: ScoreFragment[];
  /** Which pages to list: `pinned` or `disputed`. */
  rows: string;
  onChoose: (pageId: string) => void;
}

/** A row for each page, and a column for each method with its score on top. */
export function ComparedParents({ scores, rows, onChoose }: Props): ReactNode {
  const { id: projectId } = useProject();
  const { read } = useRequests();
  const width = Math.max(MIN_WIDTH, (useViewportSize().width - MARGIN) / (scores.length + 2));
  const { list, error, readMore } = usePagedList(
    async (key, after) => {
      const variables = { projectId, pinned: key === 'pinned', disputed: key === 'disputed', after };
      return (await read(ComparedTopicsDocument, variables)).project?.hierarchy?.topics;
    },
    rows,
    useTreeRevision(),
  );
  if (!list) return <Pending error={error} />;

  const columns: GridColumn<ComparedTopicFragment>[] = [
    {
      id: 'page',
      width,
      header: counted(list.totalCount, 'page'),
      cell: (topic) => (
        <Anchor
          component="button"
          inherit
          truncate
          display="block"
          maw="100%"
          title={topic.page.url}
          onClick={() => onChoose(topic.id)}
        >
          {nameOf(topic)}
        </Anchor>
      ),
    },
    {
      id: 'parent',
      width,
      header: 'Parent in your tree',
      cell: ({ parent, pinned }) => (
        <Group gap={4} wrap="nowrap">
          <PlacementMark pinned={pinned} confidence={null} />
          <Text inherit truncate title={parent?.page.url}>
            {parent && nameOf(parent)}
          </Text>
        </Group>
      ),
    },
    ...scores.map((score) => ({
      id: score.method,
      width,
      header: <Score score={score} />,
      cell: (topic: ComparedTopicFragment) => <Verdict topic={topic} method={score.method} />,
    })),
  ];
  return (
    <>
      <DataGrid
        label="Parents by method"
        columns={columns}
        rows={list.nodes}
        keyOf={({ id }) => id}
        totalCount={list.totalCount}
        onEndReached={readMore}
      />
      {list.totalCount === 0 && (
        <Text size="sm" c="dimmed" ta="center" flex={1}>
          {rows === 'pinned' ? 'No page is pinned yet.' : 'The methods give every page the same parent.'}
        </Text>
      )}
    </>
  );
}

function Score({
  score: { method, rightCount, pinnedCount, accuracy },
}: {
  score: ScoreFragment;
}): ReactNode {
  return (
    <Stack gap={4} py={4}>
      <Text inherit truncate>
        {METHODS.find((each) => each.method === method)?.label}
      </Text>
      <Group gap="xs" align="baseline" wrap="nowrap">
        {accuracy !== null && (
          <Text fz="xl" fw={650} lh={1.2}>
            {percent(accuracy)}
          </Text>
        )}
        <Text size="xs" c="dimmed">
          {accuracy === null ? 'Pin some pages to score it' : `${rightCount} of ${pinnedCount} right`}
        </Text>
      </Group>
      <Progress size="sm" value={100 * (accuracy ?? 0)} aria-hidden />
    </Stack>
  );
}

/** A method's parent for a page: dimmed where the tree has the same, and marked right or wrong where that is pinned. */
function Verdict({ topic, method }: { topic: ComparedTopicFragment; method: HierarchyMethod }): ReactNode {
  const page = topic.parentsByMethod.find((each) => each.method === method)?.page;
  if (!page) return null;
  const agrees = page.id === topic.parent?.id;
  const [Mark, label, color] = agrees ? [IconCheck, 'Right', 'teal'] : [IconX, 'Wrong', 'red'];
  return (
    <Group gap={4} wrap="nowrap">
      {topic.pinned && (
        <Mark
          size={15}
          role="img"
          aria-label={label}
          color={`var(--mantine-color-${color}-6)`}
          style={{ flex: 'none' }}
        />
      )}
      <Text inherit truncate c={agrees ? 'dimmed' : undefined} title={page.url}>
        {page.topic ? nameOf(page.topic) : titleOf(page)}
      </Text>
    </Group>
  );
}
