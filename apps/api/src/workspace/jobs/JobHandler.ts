import type { ZodType } from 'zod';
import type { JobKind } from '../../database/rows.ts';
import type { RunningJob } from './RunningJob.ts';

/** Each lane has places of its own, so that someone waiting at the workbench never waits for a crawl. */
export type Lane = 'interactive' | 'processing' | 'crawling';

/** How many jobs of each lane one worker does at a time. */
export const PLACES: Record<Lane, number> = { interactive: 4, processing: 4, crawling: 8 };

export const LANE_OF: Record<JobKind, Lane> = {
  ENCLOSE: 'interactive',
  DISCOVER_RULES: 'interactive',
  TRAIN: 'interactive',
  UPLOAD: 'processing',
  IMPORT_SAMPLE: 'processing',
  INFER_HIERARCHY: 'processing',
  SUGGEST_MOVES: 'processing',
  COMPARE_METHODS: 'processing',
  RUN_RULE: 'processing',
  FIND_DATASETS: 'processing',
  IMPORT_RULE: 'interactive',
  CRAWL: 'crawling',
};

export interface JobHandler<Input extends object = object> {
  kind: JobKind;
  input: ZodType<Input>;
  /** Ends by calling `job.finish`. It starts again from the top if its worker dies, so it must bear repeating. */
  run(job: RunningJob, input: Input): Promise<void>;
}
