import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { Role } from '../../database/rows.ts';

registerEnumType(Role, {
  name: 'Role',
  description: 'What a member may do in a project.',
  valuesConfig: {
    OWNER: { description: 'Edits, and invites others.' },
    EDITOR: { description: 'Edits, and starts jobs.' },
    VIEWER: { description: 'Reads, follows and downloads.' },
  },
});

@ObjectType({ description: 'Someone with an account.' })
export class User {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'The name that teammates see.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'Shown only to its owner and to the operator.' })
  email!: string | null;

  @Field(() => Boolean, { description: 'Whether this is the first account, which runs the server.' })
  operator!: boolean;

  @Field(() => Boolean, { description: 'Whether the operator lets this account create projects.' })
  canCreateProjects!: boolean;
}

@ObjectType({ description: 'Proof of having signed in.' })
export class Credentials {
  @Field(() => String, {
    description: 'Send it as `authorization: Bearer …`: a header, or a WebSocket connection parameter.',
  })
  token!: string;

  @Field(() => User)
  user!: User;
}

@ObjectType({ description: 'A way in for one person. It lasts seven days.' })
export class Invitation {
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
