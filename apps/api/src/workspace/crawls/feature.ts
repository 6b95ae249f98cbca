import type { Feature } from '../node/Workspace.ts';
import { CrawlControlResolver } from './CrawlControlResolver.ts';
import { crawlJob } from './crawlJob.ts';
import {
  CrawlAddressResolver,
  CrawlResolver,
  JobCrawlResolver,
  ProjectCrawlsResolver,
} from './CrawlResolver.ts';
import { crawlSteps } from './crawlSteps.ts';
import { findReferrersTask, findLossTask, readCrawledPageTask } from './crawlTasks.ts';
import { DataSourceResolver } from './DataSourceResolver.ts';
import { helpCrawls } from './helpCrawls.ts';
import { restoreSchedules, schedules } from './schedules.ts';

export const crawls: Feature = {
  resolvers: [
    CrawlControlResolver,
    CrawlResolver,
    CrawlAddressResolver,
    DataSourceResolver,
    JobCrawlResolver,
    ProjectCrawlsResolver,
  ],
  changes: [crawlSteps],
  jobs: [crawlJob],
  queues: [schedules],
  prepare: restoreSchedules,
  background: [helpCrawls],
  things: { crawl: { table: '"Crawl"' } },
  tasks: { pageAfterPage: [findReferrersTask, findLossTask, readCrawledPageTask] },
};
