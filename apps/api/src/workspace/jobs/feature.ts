import type { Feature } from '../node/Workspace.ts';
import { JobResolver, ProjectJobsResolver } from './JobResolver.ts';
import { PLACES } from './lanes.ts';
import { deadLetters } from './retries.ts';
import { reviveJobs } from './reviveJobs.ts';
import { takeJob } from './takeJob.ts';

export const jobs: Feature = {
  resolvers: [JobResolver, ProjectJobsResolver],
  queues: [...Object.entries(PLACES).map(([name, places]) => ({ name, places, run: takeJob })), deadLetters],
  background: [reviveJobs],
  things: { job: { table: '"Job"' } },
};
