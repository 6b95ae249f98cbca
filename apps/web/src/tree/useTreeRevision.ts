import { useRevision } from '../changes/LiveChanges.tsx';
import { useJobs } from '../jobs/LiveJobs.tsx';

/** Changes with the tree, and with suggestions and comparisons, which jobs make without an entry in the log. */
export function useTreeRevision(): string {
  return `${useRevision('tree')} ${useJobs().endings}`;
}
