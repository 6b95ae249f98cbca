import { Args, ArgsType, Ctx, Field, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import type { ProjectRow, ThreadRow } from '../../database/rows.ts';
import { sessionFilter } from '../changes/sessionFilter.ts';
import type { Context } from '../graphql/Context.ts';
import { PagingArgs, connectionType, oldestFirst, paginate, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { Thread } from './commentTypes.ts';

const ThreadConnection = connectionType(Thread);

@ArgsType()
class ThreadsArgs extends PagingArgs {
  @Field(() => ID, { nullable: true, description: 'Only those of "tree", or of the rule with this id.' })
  session?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'If true, only the resolved ones. If false, only the open ones.',
  })
  resolved?: boolean | null;
}

@Resolver(() => Project)
export class ThreadResolver {
  @FieldResolver(() => ThreadConnection, { description: 'Its comment threads, oldest first.' })
  threads(
    @Root() { id: projectId }: ProjectRow,
    @Args(() => ThreadsArgs) args: ThreadsArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<ThreadRow>> {
    const where = { projectId, session: sessionFilter(args), resolved: args.resolved ?? undefined };
    return paginate(args, {
      rows: (take, after) => prisma.thread.findMany(oldestFirst(where, take, after)),
      count: () => prisma.thread.count({ where }),
    });
  }
}
