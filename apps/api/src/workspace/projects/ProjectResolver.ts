import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { ChangeRow, ProjectRow } from '../../database/rows.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { Change } from '../changes/Change.ts';
import { checkName } from '../checkName.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext, UserContext } from '../graphql/Context.ts';
import { EditArgs } from '../graphql/operationArgs.ts';
import { PagingArgs, connectionType, newestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { createProject } from './createProject.ts';
import { deleteProject } from './deleteProject.ts';
import { projectName } from './projectName.ts';

const ProjectConnection = connectionType(Project);

@ArgsType()
class RenameProjectArgs extends EditArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => String)
  name!: string;
}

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
    return createProject(workspace.prisma, user.id, name);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Gives a project another name.' })
  renameProject(
    @Args(() => RenameProjectArgs) args: RenameProjectArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, projectName, { name: checkName(args.name, 'project') }, args);
  }

  @Access('OWNER')
  @Mutation(() => Boolean, {
    description:
      'Deletes a project for good, with its pages, rules, records and history, and stops its jobs.',
  })
  async deleteProject(
    @Arg('projectId', () => ID) _projectId: string,
    @Ctx() context: ProjectContext,
  ): Promise<boolean> {
    await deleteProject(context);
    return true;
  }
}
