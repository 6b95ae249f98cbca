import { GraphQLJSON } from 'graphql-scalars';
import { ArgsType, Field, Float, ID, InputType, Int } from 'type-graphql';
import { MAX_CONCURRENCY, USUAL_SETTINGS, type CrawlSettings } from '../../sources/crawling/CrawlSettings.ts';
import { OperationArgs } from '../graphql/operationArgs.ts';
import { PagingArgs } from '../graphql/paging.ts';
import { AddressList, CrawlScope, RenderMode } from './crawlTypes.ts';
import { MAX_PAGES, MAX_URLS } from './storedSettings.ts';

@InputType()
class HeaderInput {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  value!: string;
}

@InputType({
  description: 'What signs a crawl in. It is sent only to the host of `url`, and can never be read back.',
})
class SiteCredentialsInput {
  @Field(() => String, { nullable: true, description: 'A Cookie header as a browser sends it: `a=1; b=2`.' })
  cookies?: string | null;

  @Field(() => [HeaderInput], { nullable: true })
  headers?: HeaderInput[] | null;

  @Field(() => String, { nullable: true, description: 'For basic authentication.' })
  username?: string | null;

  @Field(() => String, { nullable: true })
  password?: string | null;
}

@InputType({
  description:
    'When a crawl starts again by itself. Give one of `everyMinutes`, `dailyAt` and `cron`. With none the schedule is kept, and null ends it.',
})
export class ScheduleInput {
  @Field(() => Int, {
    nullable: true,
    description: 'Start again by itself this often. Null ends the schedule.',
  })
  everyMinutes?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'Start again every day at this time, such as `02:00`.',
  })
  dailyAt?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Start again by a cron expression, such as `30 6 * * MON-FRI`.',
  })
  cron?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'For `dailyAt` or `cron`, a name such as `Europe/Paris`. By default UTC.',
  })
  timeZone?: string | null;
}

@InputType({ description: 'How a crawl goes about its work. `updateCrawl` can change any of it later.' })
export class CrawlSettingsInput extends ScheduleInput {
  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether sitemaps are read once the links run out. They are, unless there is a `maxDepth`.',
  })
  sitemaps?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: `Requests at a time to one host: ${USUAL_SETTINGS.concurrency} by default, and at most ${MAX_CONCURRENCY}.`,
  })
  concurrency?: number | null;

  @Field(() => Float, { nullable: true, description: 'The least time between two requests to one host.' })
  delaySeconds?: number | null;

  @Field(() => RenderMode, { nullable: true, description: 'By default AUTO.' })
  render?: CrawlSettings['render'] | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether styles, fonts and images are stored with the pages, as they are by default.',
  })
  assets?: boolean | null;

  @Field(() => SiteCredentialsInput, {
    nullable: true,
    description: 'Left out, those that the crawl has are kept. Null deletes them.',
  })
  credentials?: SiteCredentialsInput | null;

  @Field(() => String, {
    nullable: true,
    description: 'What the steps of a login fill in. It is kept with the credentials, and deleted with them.',
  })
  loginPassword?: string | null;
}

/** What can be changed later. The other arguments of `startCrawl` say which crawl it is. */
@ArgsType()
export class ChangeableArgs extends OperationArgs {
  @Field(() => Int, {
    nullable: true,
    description: `By default ${USUAL_SETTINGS.maxPages}, and at most ${MAX_PAGES}.`,
  })
  maxPages?: number | null;

  @Field(() => CrawlSettingsInput, { nullable: true })
  settings?: CrawlSettingsInput | null;
}

@ArgsType()
class NewCrawlArgs extends ChangeableArgs {
  @Field(() => Boolean, {
    nullable: true,
    description:
      'If true, it is refused with CONFLICT, and the `crawlId`, where it would change the settings, credentials or schedule of an earlier crawl.',
  })
  keepEarlier?: boolean | null;
}

@ArgsType()
export class SiteCrawlArgs extends NewCrawlArgs {
  @Field(() => String, { description: 'Where to start.' })
  url!: string;

  @Field(() => [String], { nullable: true, description: `Further start addresses, at most ${MAX_URLS}.` })
  moreUrls?: string[] | null;

  @Field(() => CrawlScope, { nullable: true, description: 'By default SITE.' })
  scope?: CrawlSettings['scope'] | null;

  @Field(() => [String], {
    nullable: true,
    description:
      'Follow only links that match one of these patterns, which are as in robots.txt: `/shop/*.html$`.',
  })
  include?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Follow no link that matches one of these.' })
  exclude?: string[] | null;

  @Field(() => Int, { nullable: true, description: 'How many links from a start address a page may be.' })
  maxDepth?: number | null;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'As for `setSteps`. Left out, those that the crawl has are kept.',
  })
  steps?: unknown;
}

@ArgsType()
export class StartCrawlArgs extends SiteCrawlArgs {
  @Field(() => ID)
  projectId!: string;
}

@ArgsType()
export class CrawlTopicArgs extends NewCrawlArgs {
  @Field(() => ID)
  pageId!: string;
}

@ArgsType()
export class UpdateCrawlArgs extends ChangeableArgs {
  @Field(() => ID)
  crawlId!: string;
}

@ArgsType()
export class CrawlOperationArgs extends OperationArgs {
  @Field(() => ID)
  crawlId!: string;
}

@ArgsType()
export class AddressesArgs extends PagingArgs {
  @Field(() => AddressList)
  list!: keyof typeof AddressList;
}
