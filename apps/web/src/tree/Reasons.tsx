import { Badge, Group, List, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TopicDetailsFragment } from '../generated/operations.ts';
import { pathOf } from '../shell/wording.ts';

/** Why a topic has its parent, and what is odd about it. */
export function Reasons({ topic }: { topic: TopicDetailsFragment }): ReactNode {
  const { reasons, unlinked, unreached, copies } = topic;
  return (
    <>
      {reasons.length > 0 && (
        <List size="sm" aria-label="Reasons" style={{ overflowWrap: 'anywhere' }}>
          {reasons.map((reason) => (
            <List.Item key={reason}>{reason.charAt(0).toUpperCase() + reason.slice(1)}</List.Item>
          ))}
        </List>
      )}
      {(unlinked || unreached || copies.length > 0) && (
        <Group gap={6}>
          {unreached && <Badge color="orange">No link leads here from the home page</Badge>}
          {unlinked && <Badge color="orange">Its parent does not link to it</Badge>}
          {copies.length > 0 && (
            <Tooltip label={copies.map(({ url }) => pathOf(url)).join(', ')}>
              <Badge color="gray">{copies.length === 1 ? '1 copy' : `${copies.length} copies`}</Badge>
            </Tooltip>
          )}
        </Group>
      )}
    </>
  );
}
