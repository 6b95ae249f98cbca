import type { Feature } from '../node/Workspace.ts';
import { JobResolver, ProjectJobsResolver } from './JobResolver.ts';

export const jobs: Feature = {
  resolvers: [JobResolver, ProjectJobsResolver],
  things: { job: { table: '"Job"' } },
};
