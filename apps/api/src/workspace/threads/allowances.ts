import os from 'node:os';

/** What one kind of work may use. Each has threads of its own, so that a drill down never waits for a crawl. */
export interface Allowance {
  threads: number;
  /** Its limit of time, as a multiple of that for one page. */
  timeMultiple: number;
  /** Whether it can fill gigabytes. */
  isLarge?: boolean;
}

const CORES = Math.min(os.availableParallelism(), 14);

export const ALLOWANCES = {
  /** For work that somebody is waiting for. */
  workbench: { threads: Math.max(CORES, 4), timeMultiple: 4 },
  /** No more threads than cores, since each thread compiles the engine for itself. */
  pageAfterPage: { threads: Math.max(CORES, 2), timeMultiple: 1 },
  wholeSite: { threads: Math.max(Math.floor(CORES / 2), 3), timeMultiple: 120, isLarge: true },
} satisfies Record<string, Allowance>;
