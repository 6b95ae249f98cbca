import { Args, ArgsType, Ctx, Field, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { ChangeRow, ProjectRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { ProjectOperationArgs } from '../graphql/operationArgs.ts';
import { PagingArgs, connectionType, paginate, type Connection } from '../graphql/paging.ts';
import { StreamOf } from '../graphql/subscription.ts';
import { Project } from '../projects/projectTypes.ts';
import { Change } from './Change.ts';
import { followChanges, latestSeq } from './changeLog.ts';
import { undo } from './undo.ts';

const ChangeConnection = connectionType(Change);

@ArgsType()
class UndoArgs extends ProjectOperationArgs {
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
    description:
      'Undoes a change of yours, unless the same thing has been changed since. Undo an undo to redo.',
  })
  undo(@Args(() => UndoArgs) { seq, opId }: UndoArgs, @Ctx() context: ProjectContext): Promise<ChangeRow> {
    return undo(context, seq, opId);
  }

  @FieldResolver(() => ChangeConnection, { description: 'Its log, newest first.' })
  changes(
    @Root() { id, seq }: ProjectRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<ChangeRow>> {
    return paginate(args, {
      async rows(take, after) {
        const where = { projectId: id, seq: { lt: after } };
        const changes = await prisma.change.findMany({ where, orderBy: { seq: 'desc' }, take });
        return changes.map((change) => ({ ...change, position: change.seq }));
      },
      count: async () => seq,
    });
  }
}

@Resolver()
export class ChangeSubscriptionResolver {
  @Access('VIEWER')
  @StreamOf<ChangesArgs, ChangeRow>(
    () => Change,
    'Every change after `afterSeq`, in order and without gaps.',
    async (context, { afterSeq }, signal) =>
      followChanges(context, afterSeq ?? (await latestSeq(context)), signal),
  )
  changes(@Root() change: ChangeRow, @Args(() => ChangesArgs) _args: ChangesArgs): ChangeRow {
    return change;
  }
}
