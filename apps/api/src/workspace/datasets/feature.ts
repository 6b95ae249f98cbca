import type { Feature } from '../node/Workspace.ts';
import { proposeDatasetsTask, surveySiteTask } from './datasetTasks.ts';
import { findDatasetsJob, searchAfterPages } from './findDatasetsJob.ts';
import { ProjectProposalsResolver, ProposalResolver } from './ProposalResolver.ts';

export const datasets: Feature = {
  resolvers: [ProposalResolver, ProjectProposalsResolver],
  jobs: [findDatasetsJob],
  afterPages: searchAfterPages,
  tasks: { wholeSite: [proposeDatasetsTask, surveySiteTask] },
};
