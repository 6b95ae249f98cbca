import { Badge, NativeSelect, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { PersonAvatar } from '../accounts/PersonAvatar.tsx';
import { useViewer } from '../accounts/SignedIn.tsx';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  ChangeRoleDocument,
  LeaveProjectDocument,
  RemoveMemberDocument,
  type Role,
  type TeamMemberFragment,
} from '../generated/operations.ts';
import { useColorOf } from '../projects/LiveMembership.tsx';
import { useProject } from '../projects/ProjectContext.ts';
import { ConfirmButton } from '../shell/ConfirmButton.tsx';
import { Entry } from '../shell/Entry.tsx';
import { showError } from '../shell/notices.tsx';
import { ROLE_CHOICES, ROLES } from './roles.ts';

export function Members({ members }: { members: TeamMemberFragment[] }): ReactNode {
  const owners = members.filter(({ role }) => role === 'OWNER').length;
  return (
    <Stack gap="xs" role="list" aria-label="Members">
      {members.map((member) => (
        <Member key={member.user.id} {...member} isLastOwner={member.role === 'OWNER' && owners === 1} />
      ))}
    </Stack>
  );
}

function Member({ user, role, isLastOwner }: TeamMemberFragment & { isLastOwner: boolean }): ReactNode {
  const { id: projectId, role: ownRole } = useProject();
  const { mutate } = useRequests();
  const isViewer = user.id === useViewer().id;
  const canManage = ownRole === 'OWNER' && !isLastOwner;
  const changeRole = useAction(async (wanted: Role) => {
    await mutate(ChangeRoleDocument, { projectId, userId: user.id, role: wanted });
  }, showError);

  return (
    <Entry
      picture={<PersonAvatar name={user.name} color={useColorOf()(user.id)} size={34} aria-hidden />}
      title={isViewer ? `${user.name} (you)` : user.name}
      detail={user.email}
    >
      {isViewer && !isLastOwner && (
        <ConfirmButton
          verb="Leave"
          object="the project"
          consequence="You will need a new invitation to come back."
          onConfirm={() => mutate(LeaveProjectDocument, { projectId }).then(() => location.assign('/'))}
        />
      )}
      {!isViewer && canManage && (
        <ConfirmButton
          verb="Remove"
          object={user.name}
          consequence={`${user.name} will be shut out at once. Their work stays.`}
          onConfirm={async () => void (await mutate(RemoveMemberDocument, { projectId, userId: user.id }))}
        />
      )}
      {canManage ? (
        <NativeSelect
          size="xs"
          aria-label={`Role of ${user.name}`}
          data={ROLE_CHOICES}
          value={role}
          onChange={({ target }) => changeRole.run(ROLE_CHOICES[target.selectedIndex]?.value ?? role)}
        />
      ) : (
        <Badge color="gray">{ROLES[role].label}</Badge>
      )}
    </Entry>
  );
}
