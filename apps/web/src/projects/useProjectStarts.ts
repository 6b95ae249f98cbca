import { useRouter } from 'next/navigation';
import { useAction, type Action } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import type { SiteCrawl } from '../crawls/form/readCrawlFields.ts';
import {
  CreateProjectDocument,
  DeleteProjectDocument,
  ImportSampleDocument,
  StartCrawlDocument,
} from '../generated/operations.ts';
import { useRunJob } from '../jobs/useRunJob.ts';
import type { Fields } from '../shell/Form.tsx';
import { showError } from '../shell/notices.tsx';
import { addressOf } from './addresses.ts';

interface ProjectStarts {
  fromAddress: (crawl: SiteCrawl) => Promise<void>;
  fromSample: Action<[]>;
  empty: Action<[Fields]>;
}

/** The three ways to begin a project. Each ends on the screen where there is something to see or do. */
export function useProjectStarts(): ProjectStarts {
  const router = useRouter();
  const { mutate } = useRequests();
  const runJob = useRunJob();
  const create = async (name: string): Promise<string> =>
    (await mutate(CreateProjectDocument, { name })).createProject.id;

  /** Creates a project and begins to fill it. If that is refused, no empty project is left behind. */
  async function createAnd(name: string, fill: (projectId: string) => Promise<void>): Promise<void> {
    const projectId = await create(name);
    try {
      await fill(projectId);
    } catch (error) {
      await mutate(DeleteProjectDocument, { projectId }).catch(() => {});
      throw error;
    }
  }

  return {
    fromAddress: (crawl) =>
      createAnd(new URL(crawl.url).host.replace(/^www\./, ''), async (projectId) => {
        await mutate(StartCrawlDocument, { projectId, ...crawl });
        router.push(addressOf('overview', projectId));
      }),
    fromSample: useAction(
      () =>
        createAnd('Sample site', async (projectId) => {
          const { rules } = await runJob(ImportSampleDocument, { projectId });
          router.push(addressOf('records', projectId, { ruleId: rules[0]?.id }));
        }),
      showError,
    ),
    empty: useAction(async (field: Fields) =>
      router.push(addressOf('overview', await create(field('name')))),
    ),
  };
}
