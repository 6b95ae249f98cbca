import { ArgsType, Field, ID, Int } from 'type-graphql';
import { SiteCrawlArgs } from '../crawls/crawlArgs.ts';
import { ReadingArgs } from '../pages/ReadingResolver.ts';

/** Under the minute after which proxies commonly give up. */
const USUAL_WAIT_SECONDS = 50;
export const MAX_WAIT_SECONDS = 600;

@ArgsType()
export class HarvestArgs extends SiteCrawlArgs {
  @Field(() => ID, {
    nullable: true,
    description:
      'By default, that of your last harvest with these addresses, scope, patterns and depth, or else a new one.',
  })
  projectId?: string | null;

  @Field(() => Int, {
    defaultValue: USUAL_WAIT_SECONDS,
    description: `How long to wait for the job’s end before answering with it as it stands. At most ${MAX_WAIT_SECONDS}.`,
  })
  waitSeconds!: number;

  @Field(() => Int, {
    defaultValue: 0,
    description: 'If the same harvest was begun within this time, and is done, it is not made again.',
  })
  maxAgeSeconds!: number;
}

@ArgsType()
export class ReadPageArgs extends ReadingArgs {
  @Field(() => String)
  url!: string;
}
