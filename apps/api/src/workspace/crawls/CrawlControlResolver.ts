import { Arg, Args, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { JobRow } from '../../database/rows.ts';
import { Access } from '../graphql/Access.ts';
import type { ProjectContext } from '../graphql/Context.ts';
import { pauseJob, resumeJob, UNFINISHED } from '../jobs/jobs.ts';
import { Job } from '../jobs/jobTypes.ts';
import { CrawlOperationArgs, CrawlTopicArgs, StartCrawlArgs, UpdateCrawlArgs } from './crawlArgs.ts';
import { Crawl } from './crawlTypes.ts';
import { deleteCrawl, startCrawl, startRound, updateCrawl } from './startCrawls.ts';
import { loadCrawl, type CrawlRow } from './storedCrawls.ts';

@Resolver()
export class CrawlControlResolver {
  @Access('EDITOR')
  @Mutation(() => Job, {
    description:
      'Fetches a site’s pages as its robots.txt allows, then infers the tree. With the addresses, scope, patterns and depth of an earlier crawl, that crawl goes again.',
  })
  startCrawl(
    @Args(() => StartCrawlArgs) args: StartCrawlArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startCrawl(context, args);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description:
      'Fetches the pages in a topic’s subtree again, and the new ones that they lead to in their folder.',
  })
  async crawlTopic(
    @Args(() => CrawlTopicArgs) args: CrawlTopicArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    const { url } = await context.workspace.prisma.page.findUniqueOrThrow({ where: { id: args.pageId } });
    return startCrawl(context, { ...args, url, scope: 'path' }, { topicPageId: args.pageId });
  }

  @Access('EDITOR')
  @Mutation(() => Job, { description: 'Stops a crawl’s requests, and keeps its place. `cancelJob` ends it.' })
  async pauseCrawl(
    @Arg('crawlId', () => ID) crawlId: string,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return pauseJob(context, (await loadCrawl(context.workspace.prisma, crawlId)).jobId);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description:
      'Goes on where a crawl stopped: in the same job after a pause, and in a new one after a cancel or a raised `maxPages`.',
  })
  async resumeCrawl(
    @Args(() => CrawlOperationArgs) { crawlId, opId }: CrawlOperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    const job = await resumeJob(context, (await loadCrawl(context.workspace.prisma, crawlId)).jobId);
    return UNFINISHED.includes(job.state) ? job : startRound(context, crawlId, 'rest', opId);
  }

  @Access('EDITOR')
  @Mutation(() => Job, {
    description: 'Tries the addresses that failed again, and follows what they lead to.',
  })
  retryCrawl(
    @Args(() => CrawlOperationArgs) { crawlId, opId }: CrawlOperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startRound(context, crawlId, 'failures', opId);
  }

  @Access('EDITOR')
  @Mutation(() => Job, { description: 'Crawls from the start again, downloading only what has changed.' })
  crawlAgain(
    @Args(() => CrawlOperationArgs) { crawlId, opId }: CrawlOperationArgs,
    @Ctx() context: ProjectContext,
  ): Promise<JobRow> {
    return startRound(context, crawlId, 'anew', opId);
  }

  @Access('EDITOR')
  @Mutation(() => Crawl, {
    description:
      'Changes the settings given, the credentials or the schedule. A running crawl takes them up at once.',
  })
  updateCrawl(
    @Args(() => UpdateCrawlArgs) args: UpdateCrawlArgs,
    @Ctx() context: ProjectContext,
  ): Promise<CrawlRow> {
    return updateCrawl(context, args.crawlId, args);
  }

  @Access('EDITOR')
  @Mutation(() => Boolean, {
    description: 'Forgets a crawl, with its credentials and schedule. Its pages stay.',
  })
  async deleteCrawl(
    @Arg('crawlId', () => ID) crawlId: string,
    @Ctx() context: ProjectContext,
  ): Promise<boolean> {
    await deleteCrawl(context, crawlId);
    return true;
  }
}
