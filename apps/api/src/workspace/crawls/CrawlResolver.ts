import {
  Arg,
  Args,
  Ctx,
  FieldResolver,
  Float,
  GraphQLISODateTime,
  ID,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { Address } from '../../database/generated/client.ts';
import type { JobRow, PageRow, ProjectRow } from '../../database/rows.ts';
import { siteOf } from '../../sources/addresses.ts';
import { Access } from '../graphql/Access.ts';
import type { Context } from '../graphql/Context.ts';
import { newestFirst, oldestFirst, paginate, PagingArgs, type Connection } from '../graphql/paging.ts';
import { Project } from '../graphql/Project.ts';
import { Job } from '../jobs/jobTypes.ts';
import { loadPage } from '../pages/pageLoaders.ts';
import { Page } from '../pages/pageTypes.ts';
import { AddressesArgs } from './crawlArgs.ts';
import {
  Crawl,
  CrawlAddress,
  CrawlAddressConnection,
  CrawlConnection,
  CrawlCounts,
  CrawlSettings,
} from './crawlTypes.ts';
import { LISTS } from './frontier/lists.ts';
import { dailyTimeOf } from './Schedule.ts';
import { countsOf, loadCrawl, WITHOUT_URLS, type CrawlRow } from './storedCrawls.ts';
import { SETTINGS } from './storedSettings.ts';

const LATEST_PAGES = 10;

@Resolver(() => Crawl)
export class CrawlResolver {
  @Access('VIEWER', 'crawl')
  @Query(() => Crawl, {
    nullable: true,
    description: 'A crawl as it stands now. Its job’s updates carry it too.',
  })
  crawl(@Arg('id', () => ID) id: string, @Ctx() { workspace }: Context): Promise<CrawlRow> {
    return loadCrawl(workspace.prisma, id);
  }

  @FieldResolver(() => [String], { description: 'All its start addresses.' })
  async urls(@Root() { id }: CrawlRow, @Ctx() { workspace }: Context): Promise<string[]> {
    return (await workspace.prisma.crawl.findUniqueOrThrow({ where: { id }, select: { urls: true } })).urls;
  }

  @FieldResolver(() => Page, { nullable: true, description: 'The page whose subtree it covers.' })
  async topicPage(
    @Root() { topicPageId }: CrawlRow,
    @Ctx() { workspace }: Context,
  ): Promise<PageRow | undefined> {
    return topicPageId ? loadPage(workspace, topicPageId) : undefined;
  }

  @FieldResolver(() => CrawlSettings)
  settings(@Root() crawl: CrawlRow): CrawlSettings {
    return SETTINGS.parse(crawl.settings);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'As `02:00`, if `cron` means that time of every day.',
  })
  dailyAt(@Root() crawl: CrawlRow): string | null {
    return dailyTimeOf(crawl);
  }

  @FieldResolver(() => Boolean, { description: 'Whether it signs in. The credentials are never shown.' })
  hasCredentials(@Root() crawl: CrawlRow): boolean {
    return crawl.credentials !== null;
  }

  @FieldResolver(() => Job, { description: 'Its latest job, whose state is the crawl’s.' })
  job(@Root() crawl: CrawlRow, @Ctx() { workspace }: Context): Promise<JobRow> {
    return workspace.prisma.job.findUniqueOrThrow({ where: { id: crawl.jobId } });
  }

  @FieldResolver(() => CrawlCounts)
  counts(@Root() crawl: CrawlRow): CrawlCounts {
    const { FETCHED, QUEUED, DEFERRED, FAILED, SKIPPED, FILE, ALIAS, BROKEN, INCOMPLETE } = countsOf(crawl);
    return {
      fetched: FETCHED,
      queued: QUEUED + DEFERRED,
      failed: FAILED,
      broken: BROKEN,
      incomplete: INCOMPLETE,
      skipped: SKIPPED,
      files: FILE,
      aliases: ALIAS,
    };
  }

  @FieldResolver(() => Float, {
    nullable: true,
    description: 'Since it last started or resumed, while it runs.',
  })
  async pagesPerSecond(@Root() crawl: CrawlRow, @Ctx() context: Context): Promise<number | null> {
    const pages = countsOf(crawl).FETCHED - crawl.takenUpWith;
    if (pages <= 0 || this.#pagesLeft(crawl) === 0) return null;
    const { state } = await this.job(crawl, context);
    return state === 'RUNNING' ? (1000 * pages) / Math.max(Date.now() - crawl.takenUpAt.getTime(), 1) : null;
  }

  @FieldResolver(() => Float, {
    nullable: true,
    description: 'For what is queued so far, at `pagesPerSecond`.',
  })
  async secondsLeft(@Root() crawl: CrawlRow, @Ctx() context: Context): Promise<number | null> {
    const rate = await this.pagesPerSecond(crawl, context);
    return rate && this.#pagesLeft(crawl) / rate;
  }

  @FieldResolver(() => GraphQLISODateTime, {
    nullable: true,
    description: 'Until when its site has asked to be left alone, by Retry-After or Crawl-delay.',
  })
  async waitingUntil(@Root() crawl: CrawlRow, @Ctx() { workspace }: Context): Promise<Date | undefined> {
    const where = { name: siteOf(crawl.url), notBefore: { gt: new Date() } };
    return (await workspace.prisma.host.findFirst({ where }))?.notBefore;
  }

  @FieldResolver(() => [Page], {
    description: `The last ${LATEST_PAGES} pages that it fetched, newest first.`,
  })
  async latestPages(@Root() crawl: CrawlRow, @Ctx() context: Context): Promise<PageRow[]> {
    const where = { crawlId: crawl.id, state: 'FETCHED' } as const;
    const latest = await context.workspace.prisma.address.findMany(
      newestFirst(where, LATEST_PAGES, undefined),
    );
    return loadPages(
      context,
      latest.map(({ pageId }) => pageId),
    );
  }

  @FieldResolver(() => CrawlAddressConnection, {
    description: 'The addresses that it met, in the order that they came to be in the list.',
  })
  addresses(
    @Root() crawl: CrawlRow,
    @Args(() => AddressesArgs) args: AddressesArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<Address>> {
    const where = { crawlId: crawl.id, ...LISTS[args.list] };
    return paginate(args, {
      rows: (take, after) => prisma.address.findMany(oldestFirst(where, take, after)),
      count: () => prisma.address.count({ where }),
    });
  }

  #pagesLeft(crawl: CrawlRow): number {
    const { fetched, queued } = this.counts(crawl);
    return Math.max(Math.min(queued, this.settings(crawl).maxPages - fetched), 0);
  }
}

@Resolver(() => CrawlAddress)
export class CrawlAddressResolver {
  @FieldResolver(() => Page, {
    nullable: true,
    description: 'The project’s page at this address, if it has one.',
  })
  page(@Root() address: Address, @Ctx() { workspace }: Context): Promise<PageRow | undefined> {
    return loadPage(workspace, address.pageId);
  }

  @FieldResolver(() => [Page], {
    description:
      'The page that it was first found on. For a failure or a file, once the crawl has ended: the first 100 that link to it.',
  })
  referrers(@Root() address: Address, @Ctx() context: Context): Promise<PageRow[]> {
    return loadPages(context, address.referrerIds);
  }
}

@Resolver(() => Job)
export class JobCrawlResolver {
  @FieldResolver(() => Crawl, { nullable: true, description: 'The crawl whose latest job this is.' })
  async crawl(@Root() { id, kind }: JobRow, @Ctx() { workspace }: Context): Promise<CrawlRow | null> {
    return kind === 'CRAWL'
      ? workspace.prisma.crawl.findUnique({ where: { jobId: id }, omit: WITHOUT_URLS })
      : null;
  }
}

@Resolver(() => Project)
export class ProjectCrawlsResolver {
  @FieldResolver(() => CrawlConnection, { description: 'Its crawls, newest first.' })
  crawls(
    @Root() project: ProjectRow,
    @Args(() => PagingArgs) args: PagingArgs,
    @Ctx() { workspace: { prisma } }: Context,
  ): Promise<Connection<CrawlRow>> {
    const where = { projectId: project.id };
    return paginate(args, {
      rows: (take, after) =>
        prisma.crawl.findMany({ ...newestFirst(where, take, after), omit: WITHOUT_URLS }),
      count: () => prisma.crawl.count({ where }),
    });
  }
}

async function loadPages({ workspace }: Context, ids: string[]): Promise<PageRow[]> {
  const pages = await Promise.all(ids.map((id) => loadPage(workspace, id)));
  return pages.filter((page) => page !== undefined);
}
