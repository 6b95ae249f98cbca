import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Role, type MemberRow, type ProjectRow } from '../../database/rows.ts';
import { checkName } from '../checkName.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, UserContext } from '../graphql/Context.ts';
import { PagingArgs, newestFirst, oldestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { MemberConnection, Project, ProjectConnection } from './projectTypes.ts';

@Resolver(() => Project)
export class ProjectResolver {
  @Access('VIEWER', 'project')
  @Query(() => Project, { nullable: true, description: 'One of your projects.' })
  project(@Arg('id', () => ID) id: string, @Ctx() { workspace }: Context): Promise<ProjectRow | null> {
    return workspace.prisma.project.findUnique({ where: { id } });
  }

  @Access('account')
  @Query(() => ProjectConnection, { description: 'Your projects, newest first.' })
  projects(
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma }, user }: UserContext,
  ): Promise<Connection<ProjectRow>> {
    const where = { members: { some: { userId: user.id } } };
    return paginate(args, {
      rows: (take, after) => prisma.project.findMany(newestFirst(where, take, after)),
      count: () => prisma.project.count({ where }),
    });
  }

  @Access('projectCreator')
  @Mutation(() => Project, { description: 'Makes an empty project, with you as its owner.' })
  createProject(
    @Arg('name', () => String) name: string,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<ProjectRow> {
    return workspace.prisma.project.create({
      data: { name: checkName(name, 'project'), members: { create: { userId: user.id, role: 'OWNER' } } },
    });
  }

  @FieldResolver(() => Role, { description: 'Your role in it.' })
  async role(@Root() project: ProjectRow, @Ctx() { workspace, user }: UserContext): Promise<Role> {
    const where = { projectId_userId: { projectId: project.id, userId: user.id } };
    return (await workspace.prisma.member.findUniqueOrThrow({ where })).role;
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
