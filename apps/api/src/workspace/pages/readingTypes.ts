import { GraphQLJSON } from 'graphql-scalars';
import { Field, ObjectType, registerEnumType } from 'type-graphql';
import type { Kind } from '../../engine/reading/kinds.ts';
import { Span } from './pageTypes.ts';

export const PageKind = {
  PRODUCT: 'product',
  ARTICLE: 'article',
  JOB: 'job',
  EVENT: 'event',
  RECIPE: 'recipe',
  OTHER: 'other',
} satisfies { [Name in Kind as Uppercase<Name>]: Name };

registerEnumType(PageKind, {
  name: 'PageKind',
  description: 'What a page is about, which decides its standard columns.',
});

@ObjectType({ description: 'One column of what is read from a page.' })
export class ReadField {
  @Field(() => String, { description: 'A standard column’s name, or the label that was asked for.' })
  name!: string;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'A text, a number, a date in ISO 8601, or a list.',
  })
  value?: unknown;

  @Field(() => String, { nullable: true, description: 'The value as the page writes it.' })
  text?: string;

  @Field(() => String, {
    nullable: true,
    description: 'For money, an ISO 4217 code, or else the sign as it is written.',
  })
  currency?: string;

  @Field(() => String, { nullable: true, description: 'A sentence that gives a reason to doubt the value.' })
  flag?: string;

  @Field(() => Span, {
    nullable: true,
    description: 'The element that shows the value, in the latest version.',
  })
  span?: Span;

  @Field(() => String, {
    nullable: true,
    description: 'Where the page declares the value, such as `Product.offers.price`.',
  })
  declaredAt?: string;
}

@ObjectType({ description: 'What is read from a page with no rule, as `siteloom read` gives it.' })
export class PageReading {
  @Field(() => PageKind)
  kind!: Kind;

  @Field(() => [ReadField], {
    description: 'The standard columns that the page has, and then `text` and `markdown`.',
  })
  fields!: ReadField[];
}
