import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, Field, GraphQLISODateTime, ID, Info, Int, InterfaceType, Root } from 'type-graphql';
import type { ChangeRow, UserRow } from '../../database/rows.ts';
import type { Context } from '../graphql/Context.ts';
import { loadIfNeeded, type Reference } from '../graphql/loadIfNeeded.ts';
import { User, loadUser } from '../graphql/User.ts';
import type { Workspace } from '../node/Workspace.ts';
import type { ChangeKind } from './Edit.ts';
import { kindOf } from './kindOf.ts';

function describeChange(workspace: Workspace, change: ChangeRow): ReturnType<ChangeKind['describe']> {
  const kind = kindOf(workspace, change);
  return kind.describe(kind.state.parse(change.after));
}

export function typeOfChange(change: ChangeRow, { workspace }: Context): string {
  return describeChange(workspace, change).type;
}

@InterfaceType({ description: 'One entry in a project’s ordered log of edits.', resolveType: typeOfChange })
export class Change {
  @Field(() => Int, { description: 'Its place in the log, from 1 and without gaps.' })
  seq!: number;

  @Field(() => ID, { nullable: true, description: 'The `opId` that the edit was sent with.' })
  opId!: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'What it changed: "tree", the id of a rule, or null for neither.',
  })
  session!: string | null;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;

  @Field(() => Int, { nullable: true, description: 'The `seq` of the change that this one undoes.' })
  undoes!: number | null;

  @Field(() => User, { nullable: true, description: 'Who made it, or started the job that did.' })
  actor(
    @Root() change: ChangeRow,
    @Ctx() { workspace }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Reference<UserRow> {
    return loadIfNeeded(loadUser, workspace, change.actorId, info);
  }

  @Field(() => String, { description: 'What was done, in words that follow the actor’s name.' })
  description(@Root() change: ChangeRow, @Ctx() { workspace }: Context): string {
    return describeChange(workspace, change).description;
  }

  @Field(() => Boolean, { description: 'Whether `undo` takes changes of its kind.' })
  undoable(@Root() change: ChangeRow): boolean {
    return change.before !== null;
  }
}
