import { Alert, Anchor, Box, Group, Kbd, Stack, Text, Timeline, Title } from '@mantine/core';
import { IconArrowsSplit2 } from '@tabler/icons-react';
import Link from 'next/link';
import { memo, type ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { RuleNamesDocument } from '../generated/operations.ts';
import { AvatarsIn } from '../presence/Avatars.tsx';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { useModifierName } from '../shell/useShortcut.ts';

/** Stands where the spreadsheet will be: how to make one, and the rules that exist. */
export const Welcome = memo(function Welcome({ ruleIsGone }: { ruleIsGone: boolean }): ReactNode {
  const { canEdit } = useProject();
  return (
    <Box flex={1} display="grid" p="xl" bg="var(--backdrop)" style={{ overflowY: 'auto' }}>
      <Stack m="auto" maw={420} w="100%" gap="lg">
        {ruleIsGone && <Alert color="orange">This rule has been deleted.</Alert>}
        {canEdit && <Steps />}
        <RuleLinks />
      </Stack>
    </Box>
  );
});

function RuleLinks(): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { data } = useLiveQuery(RuleNamesDocument, { projectId }, useRevision('rules'), 'network-only');
  const rules = data?.project?.rules ?? [];
  if (rules.length === 0 && canEdit) return null;
  return (
    <Stack gap={4}>
      <Title order={2} fz="sm">
        {canEdit ? 'Or open a rule' : rules.length > 0 ? 'Open a rule' : 'Nobody has made a rule yet'}
      </Title>
      {rules.map(({ id, name }) => (
        <Group key={id} gap="xs" wrap="nowrap" mih={24}>
          <Anchor
            component={Link}
            href={addressOf('workbench', projectId, { ruleId: id })}
            size="sm"
            truncate
          >
            {name}
          </Anchor>
          <AvatarsIn session={id} />
        </Group>
      ))}
    </Stack>
  );
}

function Steps(): ReactNode {
  const modifier = useModifierName();
  return (
    <>
      <Title order={2} fz="h3">
        Point at what you want
      </Title>
      <Timeline active={2} bulletSize={26} lineWidth={2} fz="sm">
        <Timeline.Item bullet="1" title="Select a list on the page">
          <Text size="sm" c="dimmed">
            Drag across its first few items. Or click one, and press{' '}
            <Kbd size="sm" ff="text">
              ↑
            </Kbd>{' '}
            until the whole list is selected.
          </Text>
        </Timeline.Item>
        <Timeline.Item bullet="2" title="Copy it">
          <Text size="sm" c="dimmed">
            Press{' '}
            <Kbd size="sm" ff="text">
              {modifier}C
            </Kbd>
            , and it appears here as a table.
          </Text>
        </Timeline.Item>
        <Timeline.Item bullet="3" title="Name the columns to keep">
          <Text size="sm" c="dimmed">
            Split any that holds several things, with{' '}
            <IconArrowsSplit2
              size={15}
              role="img"
              aria-label="its split button"
              style={{ verticalAlign: -3 }}
            />
            . Then download them, from every page like this one.
          </Text>
        </Timeline.Item>
      </Timeline>
    </>
  );
}
