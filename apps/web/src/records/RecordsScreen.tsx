'use client';

import { Badge, Button, Loader, Select, Space } from '@mantine/core';
import {
  IconAdjustments,
  IconBell,
  IconHistory,
  IconMarquee2,
  IconPlayerPlay,
  IconTable,
} from '@tabler/icons-react';
import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import type { RuleSummaryFragment } from '../generated/operations.ts';
import { useJobs } from '../jobs/LiveJobs.tsx';
import { addressOf, replaceAddress, showOnScreen, useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { useRules } from '../rules/useRules.ts';
import { Blank } from '../shell/Blank.tsx';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { WatchDialog } from '../webhooks/WatchDialog.tsx';
import { RunControls } from './RunControls.tsx';
import { RunRecords } from './RunRecords.tsx';
import { Cautions } from './runs/Cautions.tsx';
import { LayoutNotice } from './runs/LayoutNotice.tsx';
import { changesInWords, RunHistory } from './runs/RunHistory.tsx';
import { RuleSettings } from './settings/RuleSettings.tsx';
import { changedView, readView, variablesOf, writeView, type View } from './View.ts';

const PLAIN = { size: 'xs', variant: 'default', flex: 'none' };

export function RecordsScreen(): ReactNode {
  const { id: projectId } = useProject();
  const { ruleId } = useAddress();
  const { rules, error } = useRules();

  // Undo, comments and presence go by the rule in the address.
  const firstId = rules?.[0]?.id;
  useEffect(() => {
    if (!ruleId && firstId) replaceAddress(addressOf('records', projectId, { ruleId: firstId }));
  }, [projectId, ruleId, firstId]);

  if (!rules) return <Pending error={error} />;
  const rule = rules.find(({ id }) => id === (ruleId ?? firstId));
  if (rule) return <RuleRecords key={rule.id} rule={rule} rules={rules} />;
  return (
    <Blank
      icon={<IconTable />}
      title={ruleId ? 'This rule has no records' : 'No records yet'}
      description={
        ruleId
          ? 'It has been deleted, or is a dataset that is still on offer in the overview.'
          : 'Records are the rows that a rule finds. Take a dataset in the overview, or point at a list in the workbench.'
      }
    >
      <Button {...PLAIN} component={Link} href={addressOf('overview', projectId)}>
        Go to the overview
      </Button>
      <WorkbenchLink />
    </Blank>
  );
}

function RuleRecords({
  rule,
  rules,
}: {
  rule: RuleSummaryFragment;
  rules: RuleSummaryFragment[];
}): ReactNode {
  const { id: projectId, canEdit, role } = useProject();
  const { id: ruleId, run } = rule;
  const { filter } = useAddress();
  const view = readView(filter);
  function changeView(change: View): void {
    // The screen follows its address a moment later, so `view` may lack the change before this one.
    const latest = readView(new URLSearchParams(location.search).get('filter') ?? undefined);
    replaceAddress(
      addressOf('records', projectId, { ruleId, filter: writeView(changedView(latest, change)) }),
    );
  }
  const [dialog, setDialog] = useState<'settings' | 'runs' | 'watch'>();
  const close = (): void => setDialog(undefined);

  return (
    <>
      <Bar>
        <Select
          size="xs"
          w={180}
          aria-label="Rule"
          allowDeselect={false}
          value={ruleId}
          data={rules.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => id && showOnScreen(addressOf('records', projectId, { ruleId: id }))}
        />
        <WorkbenchLink ruleId={ruleId} />
        {canEdit && (
          <Button
            {...PLAIN}
            leftSection={<IconAdjustments size={15} />}
            onClick={() => setDialog('settings')}
          >
            Settings
          </Button>
        )}
        {role === 'OWNER' && run && (
          <Button {...PLAIN} leftSection={<IconBell size={15} />} onClick={() => setDialog('watch')}>
            Watch this table
          </Button>
        )}
        {run && (
          <Button
            size="xs"
            variant="subtle"
            leftSection={<IconHistory size={15} />}
            onClick={() => setDialog('runs')}
          >
            <span>
              {run.number > 1 ? `${changesInWords(run)}, ` : 'Found '}
              <TimeAgo time={run.finishedAt} />
            </span>
          </Button>
        )}
        {run?.outdated && <Badge color="orange">Out of date</Badge>}
        <Space flex={1} />
        <RunControls rule={rule} view={variablesOf(view, run?.columns ?? [])} />
      </Bar>
      {run && <LayoutNotice ruleId={ruleId} scope={run.scope} />}
      {run && <Cautions ruleId={ruleId} />}
      {run ? (
        <RunRecords
          ruleId={ruleId}
          run={run}
          wholeCount={rule.records.totalCount}
          view={view}
          onView={changeView}
        />
      ) : (
        <NoRun />
      )}
      {dialog === 'settings' && <RuleSettings ruleId={ruleId} onClose={close} />}
      {dialog === 'watch' && run && <WatchDialog ruleId={ruleId} columns={run.columns} onClose={close} />}
      {dialog === 'runs' && (
        <RunHistory
          ruleId={ruleId}
          onClose={close}
          onShowSince={(since) => {
            changeView({ since });
            close();
          }}
        />
      )}
    </>
  );
}

function WorkbenchLink({ ruleId }: { ruleId?: string }): ReactNode {
  const { id: projectId } = useProject();
  return (
    <Button
      {...PLAIN}
      component={Link}
      href={addressOf('workbench', projectId, { ruleId })}
      leftSection={<IconMarquee2 size={15} />}
    >
      Open the workbench
    </Button>
  );
}

function NoRun(): ReactNode {
  return useJobs().unfinished.some(({ kind }) => kind === 'RUN_RULE') ? (
    <Blank
      icon={<Loader size="sm" />}
      title="Finding records"
      description="They are shown when the run has ended."
    />
  ) : (
    <Blank
      icon={<IconPlayerPlay />}
      title="This rule has not been run"
      description="Running it looks for its records in the project’s pages."
    />
  );
}
