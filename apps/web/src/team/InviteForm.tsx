import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { InviteDocument, type Role } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Form } from '../shell/Form.tsx';
import { InvitationLink } from './InvitationLink.tsx';
import { ROLES } from './roles.ts';

const CHOICES: Role[] = ['VIEWER', 'EDITOR', 'OWNER'];

export function InviteForm(): ReactNode {
  const { id: projectId } = useProject();
  const { mutate } = useRequests();
  const [role, setRole] = useState<Role>('EDITOR');
  const [link, setLink] = useState<{ url: string; role: Role }>();
  const invite = useAction(async () => {
    const { invite } = await mutate(InviteDocument, { projectId, role });
    setLink({ url: invite.url, role });
  });

  return (
    <Form action={invite}>
      <Group justify="space-between">
        <SegmentedControl
          aria-label="Role"
          value={role}
          onChange={setRole}
          data={CHOICES.map((value) => ({ value, label: ROLES[value].label }))}
        />
        <Button type="submit" loading={invite.pending}>
          Create invitation link
        </Button>
      </Group>
      <Text size="sm" c="dimmed">
        {ROLES[role].description}
      </Text>
      {link?.role === role && <InvitationLink key={link.url} url={link.url} />}
    </Form>
  );
}
