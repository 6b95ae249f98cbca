import { ArgsType, Field, ID, Int } from 'type-graphql';

export const OP_ID = {
  nullable: true,
  description:
    'Any id of your own, which makes it safe to send again: it is done once, and answers the same.',
};

@ArgsType()
export class OperationArgs {
  @Field(() => ID, OP_ID)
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
