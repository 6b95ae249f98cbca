import { Ctx, Field, GraphQLISODateTime, ID, ObjectType, Root, registerEnumType } from 'type-graphql';
import { Role, type ChangeRow, type InvitationRow, type UserRow } from '../../database/rows.ts';
import { Change } from '../changes/Change.ts';
import type { Context } from '../graphql/Context.ts';
import { User, loadUser } from '../graphql/User.ts';
import { memberRole } from './setRole.ts';

registerEnumType(Role, {
  name: 'Role',
  description: 'What a member may do in a project.',
  valuesConfig: {
    OWNER: { description: 'Edits, and decides who is in the team.' },
    EDITOR: { description: 'Edits, comments, and starts jobs.' },
    VIEWER: { description: 'Reads, follows and downloads.' },
  },
});

@ObjectType({ description: 'Someone in a project’s team.' })
export class Member {
  @Field(() => User)
  user!: User;

  @Field(() => Role)
  role!: Role;
}

@ObjectType({ description: 'An invitation that has not been used yet. Its link is not kept.' })
export class OpenInvitation {
  @Field(() => ID)
  id!: string;

  @Field(() => Role)
  role!: Role;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;

  @Field(() => GraphQLISODateTime)
  expiresAt!: Date;

  @Field(() => User, { description: 'The owner who made it. It is revoked if they stop being one.' })
  async inviter(
    @Root() { inviterId }: InvitationRow,
    @Ctx() { workspace }: Context,
  ): Promise<UserRow | undefined> {
    return inviterId ? loadUser(workspace, inviterId) : undefined;
  }
}

@ObjectType({ description: 'A way in for one person. Its code is shown only this once.' })
export class Invitation extends OpenInvitation {
  @Field(() => String, { description: 'For `signUp` or `acceptInvitation`.' })
  code!: string;

  @Field(() => String, { description: 'The link to send.' })
  url!: string;
}

@ObjectType({ description: 'What an invitation leads to. The one for the first account has no project.' })
export class InvitationOffer {
  @Field(() => ID, { nullable: true })
  projectId!: string | null;

  @Field(() => String, { nullable: true })
  projectName!: string | null;

  @Field(() => Role, { nullable: true })
  role!: Role | null;
}

@ObjectType({ implements: Change, description: 'A member was given another role, was removed, or left.' })
export class MemberChanged extends Change {
  @Field(() => User)
  user(@Root() { after }: ChangeRow, @Ctx() { workspace }: Context): Promise<UserRow | undefined> {
    return loadUser(workspace, memberRole.state.parse(after).userId);
  }

  @Field(() => Role, { nullable: true, description: 'Null if they are no longer a member.' })
  role(@Root() { after }: ChangeRow): Role | null {
    return memberRole.state.parse(after).role;
  }
}
