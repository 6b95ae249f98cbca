import { Field, ID, Int, ObjectType } from 'type-graphql';

/** The shape of a tree, which every picture of it has. */
@ObjectType()
export abstract class OutlinePicture {
  @Field(() => [ID])
  ids!: string[];

  @Field(() => [Int], { description: '0 for the root.' })
  depths!: number[];

  @Field(() => [Int], { description: 'How many topics the item stands for.' })
  counts!: number[];
}
