import { Accordion, Badge, Box, Group, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useRequests } from '../api/useRequests.ts';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { CommentButton } from '../comments/CommentButton.tsx';
import {
  FindingCountsDocument,
  FindingsDocument,
  type FindingFragment,
  type FindingKind,
  type FindingState,
} from '../generated/operations.ts';
import { ShowMore } from '../lists/ShowMore.tsx';
import { usePagedList } from '../lists/usePagedLists.ts';
import { Blank } from '../shell/Blank.tsx';
import { Pending } from '../shell/Pending.tsx';
import { pathOf } from '../shell/wording.ts';
import { PageLink } from '../site/PageLink.tsx';
import type { AuditScope } from './AuditScope.ts';

interface Props {
  auditId: string;
  scope: AuditScope;
  state: FindingState;
}

const COUNTS = { OPEN: 'open', NEW: 'new', MENDED: 'mended' } as const;

/** The kinds of finding with their counts. The one that is open says why it matters, and lists its findings. */
export function Findings({ auditId, scope, state }: Props): ReactNode {
  const { data, error } = useLiveQuery(FindingCountsDocument, scope, auditId);
  const [chosen, setChosen] = useState<string | null>();
  const kinds = data?.project?.audit?.counts.filter((kind) => kind[COUNTS[state]] > 0);
  const [first] = kinds ?? [];
  if (!kinds) return <Pending error={error} />;
  if (!first) return <Blank icon={<IconCircleCheck />} color="teal" title="There are none here" />;

  const opened = chosen === null ? null : (kinds.find(({ finding }) => finding === chosen) ?? first).finding;
  return (
    <Accordion value={opened} onChange={setChosen} transitionDuration={0} style={{ overflowY: 'auto' }}>
      {kinds.map((kind) => (
        <Accordion.Item key={kind.finding} value={kind.finding}>
          <Accordion.Control>
            <Group gap="xs" mr="xs">
              <Text size="sm" fw={600} flex={1}>
                {kind.name}
              </Text>
              {state === 'OPEN' && kind.new > 0 && (
                <Badge color="red">{kind.new.toLocaleString('en')} new</Badge>
              )}
              <Text size="sm">{kind[COUNTS[state]].toLocaleString('en')}</Text>
            </Group>
          </Accordion.Control>
          <Accordion.Panel>
            <Text size="sm" c="dimmed" mb="xs">
              {kind.why}
            </Text>
            {kind.finding === opened && <OfKind {...{ auditId, scope, state }} finding={kind.finding} />}
          </Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
}

function OfKind({ auditId, scope, state, finding }: Props & { finding: FindingKind }): ReactNode {
  const { read } = useRequests();
  const { list, error, readMore } = usePagedList(
    async (_, after) =>
      (await read(FindingsDocument, { ...scope, state, finding, after })).project?.audit?.findings,
    JSON.stringify(scope),
    auditId,
  );
  if (!list) return <Pending error={error} />;
  return (
    <>
      <div role="list">
        {list.nodes.map((own) => (
          <FindingLine key={own.id} finding={own} />
        ))}
      </div>
      <ShowMore list={list} onClick={readMore} />
    </>
  );
}

function FindingLine({
  finding: { id, url, pageId, target, detail, state },
}: {
  finding: FindingFragment;
}): ReactNode {
  return (
    <Group
      role="listitem"
      gap="xs"
      py={6}
      wrap="nowrap"
      align="start"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text size="sm">
          <PageLink id={pageId}>{pathOf(url)}</PageLink> {target && `→ ${target}`}
        </Text>
        <Text size="xs" c="dimmed">
          {detail}
        </Text>
      </Box>
      {state === 'NEW' && <Badge color="red">New</Badge>}
      <CommentButton on={{ findingId: id, label: `the finding on ${pathOf(url)}` }} />
    </Group>
  );
}
