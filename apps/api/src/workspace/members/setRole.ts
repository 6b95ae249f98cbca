import { z } from 'zod';
import { Role, type ChangeRow } from '../../database/rows.ts';
import { checkOwner, endSubscriptions } from '../access/membership.ts';
import { UUID } from '../access/projectOf.ts';
import { applyOnce } from '../changes/applyEdit.ts';
import type { ChangeKind } from '../changes/Edit.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';

const STATE = z.object({
  userId: z.string(),
  /** Null for someone who is no longer a member. */
  role: z.enum(Role).nullable(),
  /** These two are only used to describe the change in the log. */
  name: z.string(),
  byThemselves: z.boolean(),
});

const WITH_ARTICLE: Record<Role, string> = { OWNER: 'an owner', EDITOR: 'an editor', VIEWER: 'a viewer' };

export const memberRole: ChangeKind<z.infer<typeof STATE>> = {
  name: 'memberRole',
  state: STATE,
  describe({ role, name, byThemselves }) {
    const type = 'MemberChanged';
    if (!role)
      return { type, description: byThemselves ? 'left the project' : `removed ${name} from the project` };
    return { type, description: `${byThemselves ? 'became' : `made ${name}`} ${WITH_ARTICLE[role]}` };
  },
};

/** Changes a member's role, or with null removes them. Anyone may remove themselves; the rest is for owners. */
export function setRole(
  actor: Actor,
  { userId, role, opId }: { userId: string; role: Role | null; opId?: string | null },
): Promise<ChangeRow> {
  const { projectId } = actor;
  const byThemselves = userId === actor.userId;
  return applyOnce(actor, memberRole, opId, async (transaction) => {
    if (role || !byThemselves) await checkOwner(transaction, actor);
    const where = { projectId_userId: { projectId, userId } };
    const member =
      UUID.test(userId) && (await transaction.member.findUnique({ where, include: { user: true } }));
    if (!member) throw new Refusal('NOT_FOUND', 'This project has no such member.');

    if (member.role === 'OWNER' && role !== 'OWNER') {
      if ((await transaction.member.count({ where: { projectId, role: 'OWNER' } })) === 1)
        throw new Refusal(
          'CONFLICT',
          'A project cannot lose its last owner. Make someone else an owner first.',
        );
      // Their invitations are revoked too, or they could rejoin by a link that they had kept.
      await transaction.invitation.deleteMany({ where: { projectId, inviterId: userId } });
    }
    if (role) {
      await transaction.member.update({ where, data: { role } });
    } else {
      await transaction.member.delete({ where });
      await endSubscriptions(transaction, { projectId, userId });
    }
    return { userId, role, name: member.user.name, byThemselves };
  });
}
