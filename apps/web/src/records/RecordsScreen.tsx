'use client';

import { Badge, Button, Select, Text } from '@mantine/core';
import { IconMarquee2, IconPlayerPlay, IconTable } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { addressOf, showOnScreen, useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { useRules } from '../rules/useRules.ts';
import { Blank } from '../shell/Blank.tsx';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { counted } from '../shell/wording.ts';
import { RecordTable } from './RecordTable.tsx';
import { RunControls } from './RunControls.tsx';

export function RecordsScreen(): ReactNode {
  const { id: projectId } = useProject();
  const { ruleId } = useAddress();
  const { rules, error } = useRules();
  if (!rules) return <Pending error={error} />;

  const rule = rules.find(({ id }) => id === ruleId) ?? rules[0];
  const workbench = (
    <Button
      component={Link}
      href={addressOf('workbench', projectId, { ruleId: rule?.id })}
      size="xs"
      variant="default"
      leftSection={<IconMarquee2 size={15} />}
    >
      Open the workbench
    </Button>
  );
  if (!rule) {
    return (
      <Blank
        icon={<IconTable />}
        title="No records yet"
        description="Records are the rows that a rule finds. Make a rule by pointing at a list in the workbench."
      >
        {workbench}
      </Blank>
    );
  }

  const { run } = rule;
  return (
    <>
      <Bar>
        <Select
          size="xs"
          w={240}
          aria-label="Rule"
          allowDeselect={false}
          value={rule.id}
          data={rules.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => id && showOnScreen(addressOf('records', projectId, { ruleId: id }))}
        />
        {workbench}
        <Text size="sm" c="dimmed" ml={4} mr="auto">
          {run && (
            <>
              {counted(rule.records.totalCount, 'record')}, found <TimeAgo time={run.finishedAt} />
            </>
          )}
        </Text>
        {run?.outdated && <Badge color="orange">Out of date</Badge>}
        <RunControls key={rule.id} rule={rule} />
      </Bar>
      {run ? (
        <RecordTable key={run.id} ruleId={rule.id} run={run} />
      ) : (
        <Blank
          icon={<IconPlayerPlay />}
          title="This rule has not been run"
          description="Running it looks for its records in the project’s pages."
        />
      )}
    </>
  );
}
