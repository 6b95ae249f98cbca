import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Role, type InvitationRow, type ProjectRow } from '../../database/rows.ts';
import { actsAsOwner } from '../access/membership.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext, UserContext } from '../graphql/Context.ts';
import { Project } from '../graphql/Project.ts';
import {
  MAX_DAYS,
  USUAL_DAYS,
  acceptInvitation,
  findOffer,
  invite,
  openInvitations,
  type NewInvitation,
} from './invitations.ts';
import { Invitation, InvitationOffer, OpenInvitation } from './memberTypes.ts';

@Resolver(() => Project)
export class InvitationResolver {
  @Access('anyone')
  @Query(() => InvitationOffer, {
    nullable: true,
    description: 'Null if it is unknown, used, revoked or expired.',
  })
  invitation(
    @Arg('code', () => String) code: string,
    @Ctx() { workspace }: Context,
  ): Promise<InvitationOffer | null> {
    return findOffer(workspace.prisma, code);
  }

  @Access('OWNER')
  @Mutation(() => Invitation, { description: 'Makes an invitation to a project. For its owners.' })
  invite(
    @Arg('projectId', () => ID) _projectId: string,
    @Arg('role', () => Role) role: Role,
    @Arg('days', () => Int, {
      defaultValue: USUAL_DAYS,
      description: `How many days it lasts, up to ${MAX_DAYS}.`,
    })
    days: number,
    @Ctx() context: ProjectContext,
  ): Promise<NewInvitation> {
    return invite(context, role, days);
  }

  @Access('OWNER')
  @Mutation(() => Boolean, { description: 'Stops an invitation from working. For the project’s owners.' })
  async revokeInvitation(
    @Arg('invitationId', () => ID) id: string,
    @Ctx() { workspace }: Context,
  ): Promise<boolean> {
    return (await workspace.prisma.invitation.deleteMany({ where: { id } })).count > 0;
  }

  @Access('password')
  @Mutation(() => Project, { description: 'Joins a project with the account that you have.' })
  acceptInvitation(
    @Arg('invitation', () => String) code: string,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<ProjectRow> {
    return acceptInvitation(workspace, user.id, code);
  }

  @FieldResolver(() => [OpenInvitation], {
    nullable: true,
    description: 'Newest first. Null unless you are an owner, and for an API token.',
  })
  async invitations(
    @Root() { id: projectId }: ProjectRow,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<InvitationRow[] | null> {
    return (await actsAsOwner(workspace, projectId, user))
      ? openInvitations(workspace.prisma, projectId)
      : null;
  }
}
