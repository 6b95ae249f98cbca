import { Args, ArgsType, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { ChangeRow } from '../../database/rows.ts';
import { applyEdit } from '../changes/applyEdit.ts';
import { Change } from '../changes/Change.ts';
import { Access } from '../graphql/Access.ts';
import type { ProjectContext } from '../graphql/Context.ts';
import { EditArgs } from '../graphql/operationArgs.ts';
import { restoration } from './restoration.ts';

@ObjectType({ implements: Change, description: 'A rule or the tree was put back to an earlier point.' })
class SessionRestored extends Change {
  @Field(() => Int, { description: 'The change just after which it had that state.' })
  toSeq(@Root() { after }: ChangeRow): number {
    return restoration.state.parse(after).seq;
  }
}

@ArgsType()
class RestoreArgs extends EditArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => ID, { description: '"tree", or the id of a rule.' })
  session!: string;

  @Field(() => Int, { description: 'The last change to keep.' })
  seq!: number;
}

@Resolver(() => SessionRestored)
export class RestoreResolver {
  @Access('EDITOR')
  @Mutation(() => Change, {
    description:
      'Puts a rule or the tree back as it was just after a change, by a new change that can be undone. Records and their overrides stay.',
  })
  restoreSession(
    @Args(() => RestoreArgs) { session, seq, opId, baseSeq }: RestoreArgs,
    @Ctx() context: ProjectContext,
  ): Promise<ChangeRow> {
    return applyEdit(context, restoration, { session, seq }, { opId, baseSeq });
  }
}
