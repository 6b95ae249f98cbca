import { ArgsType, Field, ID, Int } from 'type-graphql';

@ArgsType()
export class OperationArgs {
  @Field(() => ID, {
    nullable: true,
    description: 'Any id of your own. Sent again with the same one, this is done once and answers the same.',
  })
  opId?: string | null;
}

@ArgsType()
export class EditArgs extends OperationArgs {
  @Field(() => Int, {
    nullable: true,
    description: 'Refuse with CONFLICT if someone else has changed the same thing after this `seq`.',
  })
  baseSeq?: number | null;
}

@ArgsType()
export class ProjectOperationArgs extends OperationArgs {
  @Field(() => ID)
  projectId!: string;
}
