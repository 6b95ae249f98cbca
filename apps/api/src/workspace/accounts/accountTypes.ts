import { Field, ID, ObjectType } from 'type-graphql';

@ObjectType({ description: 'Someone with an account.' })
export class User {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'The name that teammates see.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'Null for everyone but this user and the operator.' })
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

@ObjectType({ description: 'A way to set an account’s password. It works once, within a day.' })
export class PasswordReset {
  @Field(() => String, { description: 'For `setPassword`.' })
  code!: string;

  @Field(() => String, { description: 'The link to send.' })
  url!: string;
}
