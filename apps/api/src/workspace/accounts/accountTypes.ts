import { Field, ObjectType } from 'type-graphql';
import { User } from '../graphql/User.ts';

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
