import { Field, ID, ObjectType } from 'type-graphql';
import type { UserRow } from '../../database/rows.ts';
import { one } from '../node/loader.ts';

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

export const loadUser = one<UserRow>('id', (prisma, id) => prisma.user.findMany({ where: { id } }));
