import type { Feature } from '../node/Workspace.ts';
import { StepsResolver } from './StepsResolver.ts';
import { controlsTask } from './stepTasks.ts';
import { trialJob } from './trials.ts';

export const steps: Feature = {
  resolvers: [StepsResolver],
  jobs: [trialJob],
  things: {
    trial: {
      table: `(SELECT page.id, crawl."projectId" FROM "TrialPage" page
        JOIN "Trial" trial ON trial.id = page."trialId" JOIN "Crawl" crawl ON crawl.id = trial."crawlId")`,
    },
  },
  tasks: { workbench: [controlsTask] },
};
