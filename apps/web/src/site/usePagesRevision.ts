import { useThrottledValue } from '@mantine/hooks';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useJobs } from '../jobs/LiveJobs.tsx';

const REFRESH_MS = 2000;

/** Changes when the project's pages may have. A crawl or an upload stores pages as it goes, and enters the log only at its end. */
export function usePagesRevision(): string {
  const jobs = useJobs().unfinished.filter(({ kind }) => kind === 'CRAWL' || kind === 'UPLOAD');
  const progress = useThrottledValue(jobs.map(({ done, detail }) => `${done} ${detail}`).join(), REFRESH_MS);
  return `${useRevision('pages')} ${progress}`;
}
