import { Button, Pill, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconBrandGraphql, IconSearch, IconSitemap } from '@tabler/icons-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import type { ColumnFragment } from '../generated/operations.ts';
import { addressOf, useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Bar } from '../shell/layout.tsx';
import { counted, titleOf } from '../shell/wording.ts';
import { TopicPicker } from '../tree/TopicPicker.tsx';
import { filterKeyOf, testsInWords, type View } from './View.ts';

const TYPING_MS = 300;

interface Props {
  columns: ColumnFragment[];
  count: number | undefined;
  view: View;
  /** Takes the parts of the view that change. */
  onView: (change: View) => void;
}

/** The search, every filter that is on, and the way to the same view as a query. */
export function FilterBar({ columns, count, view, onView }: Props): ReactNode {
  const { id: projectId } = useProject();
  const { ruleId, filter } = useAddress();
  const [isPicking, setIsPicking] = useState(false);
  const search = useDebouncedCallback((text: string) => onView({ search: text || undefined }), TYPING_MS);
  const pill = (label: string, without: View): ReactNode => (
    <Pill
      key={label}
      maw={320}
      withRemoveButton
      removeButtonProps={{ 'aria-label': `Remove the filter: ${label}`, 'aria-hidden': false, tabIndex: 0 }}
      onRemove={() => onView(without)}
    >
      {label}
    </Pill>
  );
  return (
    <Bar>
      <TextInput
        size="xs"
        w={240}
        type="search"
        aria-label="Search the records"
        placeholder="Search"
        leftSection={<IconSearch size={15} />}
        defaultValue={view.search}
        onChange={(event) => search(event.currentTarget.value)}
      />
      <Button
        size="xs"
        variant="default"
        leftSection={<IconSitemap size={15} />}
        onClick={() => setIsPicking(true)}
      >
        Filter by topic
      </Button>
      <Button
        size="xs"
        variant="default"
        component={Link}
        href={addressOf('explorer', projectId, { ruleId, filter })}
        prefetch={false}
        leftSection={<IconBrandGraphql size={15} />}
      >
        GraphQL
      </Button>
      {view.topic && pill(`In ${view.topic.name}`, { topic: undefined })}
      {view.since && pill(`New or changed since run ${view.since.number}`, { since: undefined })}
      {columns.map((column) => {
        const own = view.tests?.[filterKeyOf(column)];
        return (
          own &&
          pill(`${column.header} ${testsInWords(own)}`, { tests: { [filterKeyOf(column)]: undefined } })
        );
      })}
      <Text role="status" size="sm" c="dimmed" ml="auto">
        {count !== undefined && counted(count, 'record')}
      </Text>
      {isPicking && (
        <TopicPicker
          title="Show the records under a topic"
          onPick={(page) => onView({ topic: { id: page.id, name: titleOf(page) } })}
          onClose={() => setIsPicking(false)}
        />
      )}
    </Bar>
  );
}
