import { Args, ArgsType, Ctx, Field, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { ChangeRow, ProjectRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext, UserContext } from '../graphql/Context.ts';
import { OP_ID } from '../graphql/operationArgs.ts';
import { PagingArgs, connectionType, paginate, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { StreamOf } from '../graphql/subscription.ts';
import { Change } from './Change.ts';
import { followChanges } from './followChanges.ts';
import { sessionFilter } from './sessionFilter.ts';
import { nextStep, undo } from './undo.ts';

const ChangeConnection = connectionType(Change);

const SESSION = {
  nullable: true,
  description: 'Only in this annotation session: "tree", or the id of a rule.',
};

@ArgsType()
class HistoryArgs extends PagingArgs {
  @Field(() => ID, SESSION)
  session?: string | null;
}

@ArgsType()
class StepArgs {
  @Field(() => ID, SESSION)
  session?: string | null;

  @Field(() => [Int], {
    nullable: true,
    description:
      'Changes to pass over. One that cannot be undone is named by the error, as `extensions.seq`.',
  })
  skippedSeqs?: number[] | null;
}

@ArgsType()
class RedoArgs extends StepArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => ID, OP_ID)
  opId?: string | null;
}

@ArgsType()
class UndoArgs extends RedoArgs {
  @Field(() => Int, { nullable: true, description: 'By default, your latest edit that is not yet undone.' })
  seq?: number | null;
}

@ArgsType()
class ChangesArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => Int, { nullable: true, description: 'The last change that you have. By default, the latest.' })
  afterSeq?: number | null;
}

@Resolver(() => Project)
export class ChangeResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description: 'Undoes a change of yours, unless the same thing has been changed since.',
  })
  undo(@Args(() => UndoArgs) args: UndoArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return undo(context, 'undo', args);
  }

  @Access('EDITOR')
  @Mutation(() => Change, { description: 'Takes back your latest undo, if you have made no edit since.' })
  redo(@Args(() => RedoArgs) args: RedoArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return undo(context, 'redo', args);
  }

  @FieldResolver(() => Change, {
    nullable: true,
    description: 'The change that your `undo` would take back.',
  })
  nextUndo(
    @Root() { id }: ProjectRow,
    @Args(() => StepArgs) args: StepArgs,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<ChangeRow | null> {
    return nextStep({ workspace, projectId: id, userId: user.id }, 'undo', args);
  }

  @FieldResolver(() => Change, { nullable: true, description: 'The undo that your `redo` would take back.' })
  nextRedo(
    @Root() { id }: ProjectRow,
    @Args(() => StepArgs) args: StepArgs,
    @Ctx() { workspace, user }: UserContext,
  ): Promise<ChangeRow | null> {
    return nextStep({ workspace, projectId: id, userId: user.id }, 'redo', args);
  }

  @FieldResolver(() => ChangeConnection, { description: 'Its log, newest first.' })
  changes(
    @Root() { id: projectId, seq }: ProjectRow,
    @Args(() => HistoryArgs) args: HistoryArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<ChangeRow>> {
    const session = sessionFilter(args);
    return paginate(args, {
      async rows(take, after) {
        const where = { projectId, session, seq: { lt: after } };
        const changes = await prisma.change.findMany({ where, orderBy: { seq: 'desc' }, take });
        return changes.map((change) => ({ ...change, position: change.seq }));
      },
      count: async () =>
        session === undefined ? seq : prisma.change.count({ where: { projectId, session } }),
    });
  }
}

@Resolver()
export class ChangeSubscriptionResolver {
  @Access('VIEWER')
  @StreamOf<ChangesArgs, ChangeRow>(
    () => Change,
    'Every change after `afterSeq`, in order and without gaps.',
    (context, { afterSeq }, signal) => followChanges(context, afterSeq, signal),
  )
  changes(@Root() change: ChangeRow, @Args(() => ChangesArgs) _args: ChangesArgs): ChangeRow {
    return change;
  }
}
