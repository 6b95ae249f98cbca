import { Args, ArgsType, Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import type { UserRow } from '../../database/rows.ts';
import { User } from '../accounts/accountTypes.ts';
import { checkName } from '../checkName.ts';
import { Access } from '../graphql/Access.ts';
import type { Context } from '../graphql/Context.ts';
import { StreamOf } from '../graphql/subscription.ts';
import type { Visit } from './Presence.ts';

@ObjectType({ description: 'Someone who has a project open.' })
class Participant {
  @Field(() => String, { nullable: true, description: 'Where in it they are, as their client says.' })
  place!: string | null;
}

@ArgsType()
class PresenceArgs {
  @Field(() => ID)
  projectId!: string;

  @Field(() => String, { nullable: true, description: 'Where you are, such as "tree" or the id of a rule.' })
  place?: string | null;
}

@Resolver(() => Participant)
export class PresenceResolver {
  @Access('VIEWER')
  @StreamOf<PresenceArgs, Visit[]>(
    () => [Participant],
    'Who is in a project, whenever that changes. Subscribing is what makes you present.',
    ({ workspace, projectId, userId }, { place }, signal) =>
      workspace.presence.attend(
        { projectId, userId, place: place ? checkName(place, 'place') : null },
        signal,
      ),
  )
  presence(@Root() visits: Visit[], @Args(() => PresenceArgs) _args: PresenceArgs): Visit[] {
    return visits;
  }

  @FieldResolver(() => User)
  user(@Root() visit: Visit, @Ctx() { loaders }: Context): Promise<UserRow | undefined> {
    return loaders.user.load(visit.userId);
  }
}
