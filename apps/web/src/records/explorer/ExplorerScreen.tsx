'use client';

import { skipToken, useQuery } from '@apollo/client/react';
import { Code, Text } from '@mantine/core';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { EndpointDocument } from '../../generated/operations.ts';
import { useAddress } from '../../projects/addresses.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { useRules } from '../../rules/useRules.ts';
import { Bar } from '../../shell/layout.tsx';
import { Pending } from '../../shell/Pending.tsx';
import { readView, variablesOf } from '../View.ts';

/** It is larger than the rest of the app, so only this screen loads it. */
const Explorer = dynamic(async () => (await import('./Explorer.tsx')).Explorer, {
  ssr: false,
  loading: () => <Pending />,
});

export function ExplorerScreen(): ReactNode {
  const { id: projectId } = useProject();
  const { ruleId, filter } = useAddress();
  const { rules, error: rulesError } = useRules();
  const view = variablesOf(readView(filter), rules?.find(({ id }) => id === ruleId)?.run?.columns ?? []);
  const { data, error } = useQuery(
    EndpointDocument,
    rules ? { variables: { projectId, ruleId, ...view }, fetchPolicy: 'no-cache' } : skipToken,
  );
  if (!data?.project) return <Pending error={error ?? rulesError} />;
  const { url, example } = data.project.endpoint;
  return (
    <>
      <Bar>
        <Text size="sm" c="dimmed">
          Programs can query <Code>{location.origin + url}</Code> with an API token from your account’s menu.
        </Text>
      </Bar>
      <Explorer key={example} url={url} example={example} />
    </>
  );
}
