import { Field, GraphQLISODateTime, ID, Int, ObjectType, Root } from 'type-graphql';
import type { ChangeRow } from '../../database/rows.ts';
import { Change } from '../changes/Change.ts';
import { connectionType } from '../graphql/paging.ts';
import { pagesAdded } from './pagesAdded.ts';

@ObjectType({ description: 'A fetched or imported document. Its id outlives its versions.' })
export class Page {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  url!: string;

  @Field(() => String, { nullable: true })
  title!: string | null;

  @Field(() => Boolean, { description: 'Whether someone has taken it out of the project.' })
  removed!: boolean;

  @Field(() => GraphQLISODateTime, {
    nullable: true,
    description: 'When a crawl found that the site, which was up, no longer has it.',
  })
  goneAt!: Date | null;

  @Field(() => GraphQLISODateTime, { description: 'When it was last fetched sound, or uploaded.' })
  seenAt!: Date;

  @Field(() => String, {
    nullable: true,
    description: 'Why the last crawl could not get it, and kept its last good version.',
  })
  doubt!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'What to know of its latest version, such as that it looks empty without a browser.',
  })
  note!: string | null;
}

@ObjectType({ description: 'A page as it once was. It never changes.' })
export class PageVersion {
  @Field(() => ID)
  id!: string;
}

@ObjectType({ description: 'A range of a version’s `html`, in UTF-16 offsets.' })
export class Span {
  @Field(() => Int)
  start!: number;

  @Field(() => Int, { description: 'The offset after its last character.' })
  end!: number;
}

export const PageConnection = connectionType(Page);

@ObjectType({ implements: Change, description: 'A crawl or an upload stored pages.' })
export class PagesAdded extends Change {
  @Field(() => Int, { description: 'How many, counting those that the project had already.' })
  count(@Root() { after }: ChangeRow): number {
    return pagesAdded.state.parse(after).count;
  }
}
