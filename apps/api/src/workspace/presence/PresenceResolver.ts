import { GraphQLJSON } from 'graphql-scalars';
import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { UserRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { Context, ProjectContext } from '../graphql/Context.ts';
import { StreamOf } from '../graphql/subscription.ts';
import { User, loadUser } from '../graphql/User.ts';
import type { Visit } from './news.ts';
import { MAX_SELECTION_BYTES, attend, setPresence } from './presence.ts';

@ObjectType({ description: 'A window in which someone has a project open.' })
class Participant {
  @Field(() => ID, { description: 'The user’s id, a colon, and the `windowId`.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Where in it they are, as their client says.' })
  place!: string | null;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'What they have selected there, as their client says.',
  })
  selection!: unknown;
}

@ArgsType()
class PlaceArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => String, { nullable: true, description: 'Where you are, such as "tree" or the id of a rule.' })
  place?: string | null;
}

@ArgsType()
class PresenceArgs extends PlaceArgs {
  @Field(() => ID, { nullable: true, description: 'Any id of your own, to give to `setPresence` later.' })
  windowId?: string | null;
}

@ArgsType()
class SetPresenceArgs extends PlaceArgs {
  @Field(() => ID, { description: 'The one that you subscribed to `presence` with.' })
  windowId!: string;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: `Any JSON, of at most ${MAX_SELECTION_BYTES} bytes.`,
  })
  selection?: unknown;
}

@Resolver(() => Participant)
export class PresenceResolver {
  @Access('VIEWER')
  @StreamOf<PresenceArgs, Visit[]>(
    () => [Participant],
    'Who is in a project, whenever that changes. Subscribing is what makes you present.',
    attend,
  )
  presence(@Root() visits: Visit[], @Args(() => PresenceArgs) _args: PresenceArgs): Visit[] {
    return visits;
  }

  @Access('VIEWER')
  @Mutation(() => Boolean, { description: 'Tells teammates where you are and what you have selected.' })
  async setPresence(
    @Args(() => SetPresenceArgs) args: SetPresenceArgs,
    @Ctx() context: ProjectContext,
  ): Promise<boolean> {
    await setPresence(context, args);
    return true;
  }

  @FieldResolver(() => User)
  user(@Root() visit: Visit, @Ctx() { workspace }: Context): Promise<UserRow | undefined> {
    return loadUser(workspace, visit.userId);
  }
}
