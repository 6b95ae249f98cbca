import type { Feature } from '../node/Workspace.ts';
import { harvestJob } from './harvestJob.ts';
import { HarvestResolver } from './HarvestResolver.ts';

export const harvests: Feature = {
  resolvers: [HarvestResolver],
  jobs: [harvestJob],
};
