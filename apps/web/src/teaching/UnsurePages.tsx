import { Button, Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { RuleFragment } from '../generated/operations.ts';
import { addressOf, showOnScreen } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { counted, sureness } from '../shell/wording.ts';
import { PageLabel } from '../site/PageLabel.tsx';

/** The pages that a rule's last run was least sure of, where a correction teaches it most. */
export function UnsurePages({ rule: { id: ruleId, unsurePages } }: { rule: RuleFragment }): ReactNode {
  const { id: projectId } = useProject();
  if (unsurePages.length === 0) return null;
  return (
    <Menu width={380}>
      <Menu.Target>
        <Button size="xs" variant="light" color="orange" rightSection={<IconChevronDown size={14} />}>
          {counted(unsurePages.length, 'page')} to check
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>The last run was least sure of these.</Menu.Label>
        {unsurePages.map(({ page, confidence }) => (
          <Menu.Item
            key={page.id}
            styles={{ itemLabel: { minWidth: 0 } }}
            rightSection={
              <Text size="xs" c="dimmed">
                {sureness(confidence)}
              </Text>
            }
            onClick={() => showOnScreen(addressOf('workbench', projectId, { ruleId, pageId: page.id }))}
          >
            <PageLabel page={page} />
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
