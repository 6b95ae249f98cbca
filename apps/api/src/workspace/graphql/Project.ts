import { Field, GraphQLISODateTime, ID, Int, ObjectType } from 'type-graphql';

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
