import { Field, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';
import { Role } from '../../database/rows.ts';
import { User } from '../accounts/accountTypes.ts';
import { connectionType } from '../graphql/paging.ts';

@ObjectType({ description: 'One site, and the team working on it.' })
export class Project {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;

  @Field(() => Int, { description: 'The number of its latest change, or 0. Follow `changes` from here.' })
  seq!: number;

  @Field(() => GraphQLISODateTime)
  createdAt!: Date;
}

@ObjectType({ description: 'Someone in a project’s team.' })
export class Member {
  @Field(() => User)
  user!: User;

  @Field(() => Role)
  role!: Role;
}

export const ProjectConnection = connectionType(Project);
export const MemberConnection = connectionType(Member);
