import { Button, Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { AlternativesDocument } from '../generated/operations.ts';
import { addressOf, showOnScreen } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Pending } from '../shell/Pending.tsx';
import { counted } from '../shell/wording.ts';

interface Props {
  ruleId: string;
  pageId: string | undefined;
}

/** The other lists, or other readings of the same block, that were found along with this rule. */
export const Alternatives = memo(function Alternatives({
  count,
  ...props
}: Props & { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Menu width={380}>
      <Menu.Target>
        <Button size="xs" variant="default" rightSection={<IconChevronDown size={14} />}>
          {counted(count, 'other candidate')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Not the table that you wanted? Look at these.</Menu.Label>
        <Candidates {...props} />
      </Menu.Dropdown>
    </Menu>
  );
});

/** They are read when the menu opens, which it seldom does. */
function Candidates({ ruleId, pageId }: Props): ReactNode {
  const { id: projectId } = useProject();
  const { data, error } = useLiveQuery(AlternativesDocument, { ruleId }, ruleId);
  if (!data) return <Pending error={error} />;
  return data.rule?.alternatives.map(({ id, slots, trainingRecords }) => {
    const columns = slots.filter(({ folded }) => !folded);
    return (
      <Menu.Item
        key={id}
        onClick={() => showOnScreen(addressOf('workbench', projectId, { ruleId: id, pageId }))}
      >
        {counted(trainingRecords.totalCount, 'row')}, {counted(columns.length, 'column')}
        <Text size="xs" c="dimmed" w={340} truncate>
          {columns.flatMap(({ samples }) => samples.slice(0, 1)).join(' · ')}
        </Text>
      </Menu.Item>
    );
  });
}
