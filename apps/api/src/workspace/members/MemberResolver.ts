import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { Role, type ChangeRow, type MemberRow, type ProjectRow } from '../../database/rows.ts';
import { refuseApiToken } from '../access/authorize.ts';
import { roleIn } from '../access/membership.ts';
import { notFound } from '../access/projectOf.ts';
import { Change } from '../changes/Change.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext, UserContext } from '../graphql/Context.ts';
import { ProjectOperationArgs } from '../graphql/operationArgs.ts';
import { PagingArgs, connectionType, oldestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { Member } from './memberTypes.ts';
import { setRole } from './setRole.ts';

const MemberConnection = connectionType(Member);

@ArgsType()
class MemberArgs extends ProjectOperationArgs {
  @Field(() => ID)
  userId!: string;
}

@Resolver(() => Project)
export class MemberResolver {
  @Access('OWNER')
  @Mutation(() => Change, { description: 'Gives a member another role. The last owner stays one.' })
  changeRole(
    @Args(() => MemberArgs) args: MemberArgs,
    @Arg('role', () => Role) role: Role,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return setRole(context, { ...args, role });
  }

  @Access('OWNER')
  @Mutation(() => Change, {
    description: 'Takes someone out of the team, and ends their subscriptions to the project.',
  })
  removeMember(@Args(() => MemberArgs) args: MemberArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return setRole(context, { ...args, role: null });
  }

  @Access('VIEWER')
  @Mutation(() => Change, { description: 'Takes you out of the team, unless you are its last owner.' })
  leaveProject(
    @Args(() => ProjectOperationArgs) { opId }: ProjectOperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    refuseApiToken(context.user);
    return setRole(context, { userId: context.userId, role: null, opId });
  }

  @FieldResolver(() => Role, { description: 'Your role in it.' })
  async role(@Root() { id: projectId }: ProjectRow, @Ctx() { workspace, user }: UserContext): Promise<Role> {
    const role = await roleIn({ workspace, projectId, userId: user.id });
    if (!role) throw notFound('project');
    return role;
  }

  @FieldResolver(() => MemberConnection, { description: 'Its team, in the order that they joined.' })
  members(
    @Root() project: ProjectRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<MemberRow>> {
    const where = { projectId: project.id };
    return paginate(args, {
      rows: (take, after) =>
        prisma.member.findMany({ ...oldestFirst(where, take, after), include: { user: true } }),
      count: () => prisma.member.count({ where }),
    });
  }
}
