import { Button, Group, Menu, Modal, Text } from '@mantine/core';
import { IconDots, IconFileDownload, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { useEdit } from '../changes/useEdit.ts';
import { useUndo } from '../changes/useUndo.ts';
import { DeleteRuleDocument, RuleFileDocument, RuleLinksDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { IconButton } from '../shell/IconButton.tsx';
import { showError } from '../shell/notices.tsx';
import { saveFile } from '../shell/saveFile.ts';

export function RuleMenu({ rule: { id: ruleId, name } }: { rule: { id: string; name: string } }): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { read } = useRequests();
  const edit = useEdit();
  const { offerUndo } = useUndo();

  const download = useAction(async () => {
    const { rule } = await read(RuleFileDocument, { ruleId });
    const json = `${JSON.stringify(rule?.file, null, 2)}\n`;
    saveFile(`data:application/json,${encodeURIComponent(json)}`, `${name}.rule.json`);
  }, showError);

  const [followers, setFollowers] = useState<string[]>([]);
  async function remove(): Promise<void> {
    setFollowers([]);
    offerUndo(await edit(DeleteRuleDocument, { ruleId }, { what: `Deleting “${name}”` }));
  }

  const askOrRemove = useAction(async () => {
    const { project } = await read(RuleLinksDocument, { projectId });
    const found = project?.rules.filter(({ detailRule }) => detailRule?.id === ruleId) ?? [];
    if (found.length > 0) setFollowers(found.map((follower) => `“${follower.name}”`));
    else await remove();
  }, showError);

  return (
    <>
      <Menu>
        <Menu.Target>
          <IconButton label="More for this rule" icon={IconDots} />
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconFileDownload size={16} />} onClick={() => download.run()}>
            Download the rule file
          </Menu.Item>
          {canEdit && (
            <Menu.Item color="red" leftSection={<IconTrash size={16} />} onClick={() => askOrRemove.run()}>
              Delete the rule
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
      <Modal opened={followers.length > 0} onClose={() => setFollowers([])} title={`Delete “${name}”?`}>
        <Text size="sm">
          It reads the linked pages of {new Intl.ListFormat('en').format(followers)}, whose records will not
          be updated until the link is no longer followed. They will then lose this rule’s columns.
        </Text>
        <Group justify="end" gap="xs" mt="md">
          <Button variant="default" onClick={() => setFollowers([])}>
            Cancel
          </Button>
          <Button color="red" onClick={remove}>
            Delete it
          </Button>
        </Group>
      </Modal>
    </>
  );
}
