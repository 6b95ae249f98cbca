import { Field, Float, GraphQLISODateTime, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionType } from '../graphql/paging.ts';

export const CrawlScope = { SITE: 'site', PATH: 'path', LIST: 'list' } as const;
registerEnumType(CrawlScope, {
  name: 'CrawlScope',
  description: 'Which links a crawl follows.',
  valuesConfig: {
    SITE: { description: 'Those on the site of a start address, with or without `www`.' },
    PATH: { description: 'Those under the folder of a start address.' },
    LIST: { description: 'None: it fetches the start addresses only.' },
  },
});

export const RenderMode = { AUTO: 'auto', ALWAYS: 'always', NEVER: 'never' } as const;
registerEnumType(RenderMode, {
  name: 'RenderMode',
  description: 'Which pages are rendered in Chromium.',
  valuesConfig: { AUTO: { description: 'A sample, and then those to which it adds content.' } },
});

export const AddressList = {
  QUEUED: 'QUEUED',
  FETCHED: 'FETCHED',
  INCOMPLETE: 'INCOMPLETE',
  FAILED: 'FAILED',
  BROKEN: 'BROKEN',
  SKIPPED: 'SKIPPED',
  FILE: 'FILE',
  ALIAS: 'ALIAS',
} as const;
registerEnumType(AddressList, {
  name: 'AddressList',
  description: 'What became of an address that a crawl met.',
  valuesConfig: {
    QUEUED: { description: 'It is still to be visited.' },
    FETCHED: { description: 'It gave a page.' },
    INCOMPLETE: { description: 'It gave a page that may lack what its scripts add. Its `cause` says why.' },
    FAILED: { description: 'It could not be had, for whatever cause.' },
    BROKEN: { description: 'It failed with 404 or 410.' },
    SKIPPED: {
      description: 'It was left on purpose: forbidden, excluded, too deep, acting or part of a trap.',
    },
    FILE: { description: 'It is another type of file, which was not downloaded.' },
    ALIAS: { description: 'It redirects to a page, or repeats one.' },
  },
});

@ObjectType({
  description:
    'What a crawl covers, and how it goes about it. `startCrawl` and `CrawlSettingsInput` describe each.',
})
export class CrawlSettings {
  @Field(() => CrawlScope)
  scope!: string;

  @Field(() => [String])
  include!: string[];

  @Field(() => [String])
  exclude!: string[];

  @Field(() => Int, { nullable: true })
  maxDepth!: number | null;

  @Field(() => Int)
  maxPages!: number;

  @Field(() => Boolean)
  sitemaps!: boolean;

  @Field(() => Int)
  concurrency!: number;

  @Field(() => Float)
  delaySeconds!: number;

  @Field(() => RenderMode)
  render!: string;

  @Field(() => Boolean)
  assets!: boolean;
}

@ObjectType({ description: 'How many addresses a crawl has in each `AddressList`.' })
export class CrawlCounts {
  @Field(() => Int)
  fetched!: number;

  @Field(() => Int)
  queued!: number;

  @Field(() => Int)
  failed!: number;

  @Field(() => Int, { description: 'These are among the failed.' })
  broken!: number;

  @Field(() => Int, { description: 'These are among the fetched.' })
  incomplete!: number;

  @Field(() => Int)
  skipped!: number;

  @Field(() => Int)
  files!: number;

  @Field(() => Int)
  aliases!: number;
}

@ObjectType({
  description: 'A site, or a list of addresses, that a project fetches. Its figures are of its latest round.',
})
export class Crawl {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'Its first start address.' })
  url!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'How often it starts again by itself. Null unless its schedule is an interval.',
  })
  everyMinutes!: number | null;

  @Field(() => String, { nullable: true, description: 'Its schedule, if that goes by the clock.' })
  cron!: string | null;

  @Field(() => String, { nullable: true, description: 'The time zone of `cron`.' })
  timeZone!: string | null;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When it next starts by itself.' })
  nextAt!: Date | null;
}

@ObjectType({ description: 'An address that a crawl met.' })
export class CrawlAddress {
  @Field(() => String)
  url!: string;

  @Field(() => Int, { nullable: true, description: 'The HTTP status that it failed with.' })
  status!: number | null;

  @Field(() => String, { nullable: true, description: 'Why it gave no page of its own, or its page’s note.' })
  cause!: string | null;

  @Field(() => String, { nullable: true, description: 'Where an alias leads.' })
  target!: string | null;

  @Field(() => Int, { description: 'How many pages are known to link to it: see `referrers`.' })
  referrerCount!: number;
}

export const CrawlConnection = connectionType(Crawl);
export const CrawlAddressConnection = connectionType(CrawlAddress);
