import { GraphQLJSON } from 'graphql-scalars';
import { Field, Float, GraphQLISODateTime, ID, ObjectType, registerEnumType } from 'type-graphql';
import { RunScope } from '../../database/rows.ts';
import { connectionType } from '../graphql/paging.ts';
import { Page } from '../pages/pageTypes.ts';

registerEnumType(RunScope, { name: 'RunScope', description: 'Which of a project’s pages a rule is run on.' });

@ObjectType({ description: 'One thing on a page: a product, a post, a row.' })
export class Record {
  @Field(() => ID)
  id!: string;

  @Field(() => GraphQLJSON, {
    description: 'Each selected slot under its key: text, a list of texts, or null.',
  })
  values!: object;

  @Field(() => GraphQLJSON, {
    description: 'Under the same keys, from 0 to 1: how sure the rule is of each value.',
  })
  confidences!: object;
}

@ObjectType({ description: 'A slot as it was when its rule was run.' })
export class Column {
  @Field(() => String, { description: 'Its key in `Record.values`.' })
  key!: string;

  @Field(() => String, { description: 'Its heading in a download.' })
  header!: string;
}

@ObjectType({ description: 'The records that a rule last gave.' })
export class Run {
  @Field(() => ID)
  id!: string;

  @Field(() => RunScope)
  scope!: RunScope;

  @Field(() => GraphQLISODateTime)
  finishedAt!: Date;
}

export const RecordConnection = connectionType(Record);

@ObjectType({ description: 'A page on which a rule may have gone wrong.' })
export class UnsurePage {
  @Field(() => Page)
  page!: Page;

  @Field(() => Float, { description: 'That of its least sure value.' })
  confidence!: number;
}
