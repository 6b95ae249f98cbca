import type { Feature } from '../node/Workspace.ts';
import { InvitationResolver } from './InvitationResolver.ts';
import { MemberResolver } from './MemberResolver.ts';
import { memberRole } from './setRole.ts';

export const members: Feature = {
  resolvers: [InvitationResolver, MemberResolver],
  things: { invitation: { table: '"Invitation"' } },
  changes: [memberRole],
};
