import os from 'node:os';
import type { TaskName } from './tasks.ts';

/** What one kind of work may use. Each has threads of its own, so that a drill down never waits for a crawl. */
export interface Allowance {
  threads: number;
  /** Its limit of time, as a multiple of that for one page. */
  patience: number;
  /** Whether it can fill gigabytes. */
  isLarge?: boolean;
}

const CORES = Math.min(os.availableParallelism(), 14);

const WORKBENCH: Allowance = { threads: Math.max(CORES, 4), patience: 4 };
/** No more than there are cores, since each thread compiles the engine for itself. */
const PAGE_AFTER_PAGE: Allowance = { threads: Math.max(CORES, 2), patience: 1 };
const WHOLE_SITE: Allowance = { threads: Math.max(Math.floor(CORES / 2), 3), patience: 120, isLarge: true };

export const ALLOWANCES = [WORKBENCH, PAGE_AFTER_PAGE, WHOLE_SITE];

/** Any other task is one that somebody is waiting for. */
const IN_BULK: Partial<Record<TaskName, Allowance>> = {
  readPage: PAGE_AFTER_PAGE,
  survey: PAGE_AFTER_PAGE,
  findReferrers: PAGE_AFTER_PAGE,
  extract: PAGE_AFTER_PAGE,
  findLinks: PAGE_AFTER_PAGE,
  findDetails: PAGE_AFTER_PAGE,
  surveySite: WHOLE_SITE,
  proposeDatasets: WHOLE_SITE,
  infer: WHOLE_SITE,
  suggest: WHOLE_SITE,
  compare: WHOLE_SITE,
};

export function allowanceOf(name: TaskName): Allowance {
  return IN_BULK[name] ?? WORKBENCH;
}
