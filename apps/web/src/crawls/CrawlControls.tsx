import { Button, Group, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconHandClick,
  IconPlayerPause,
  IconPlayerPlay,
  IconRefresh,
  IconSettings,
} from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  CancelJobDocument,
  CrawlAgainDocument,
  PauseCrawlDocument,
  ResumeCrawlDocument,
  type CrawlFragment,
} from '../generated/operations.ts';
import { isUnfinished } from '../jobs/LiveJobs.tsx';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { IconButton } from '../shell/IconButton.tsx';
import { showError } from '../shell/notices.tsx';
import { CrawlSettings } from './form/CrawlSettings.tsx';

const PAUSE = { label: 'Pause', Picture: IconPlayerPause, document: PauseCrawlDocument };
const RESUME = { label: 'Resume', Picture: IconPlayerPlay, document: ResumeCrawlDocument };
const AGAIN = { label: 'Crawl again', Picture: IconRefresh, document: CrawlAgainDocument };

function stepsOf({ job, counts, settings }: CrawlFragment): (typeof PAUSE)[] {
  if (job.state === 'PAUSED') return [RESUME];
  if (isUnfinished(job)) return [PAUSE];
  return counts.queued > 0 && counts.fetched < settings.maxPages ? [RESUME, AGAIN] : [AGAIN];
}

export function CrawlControls({ crawl }: { crawl: CrawlFragment }): ReactNode {
  const { id: projectId } = useProject();
  const { mutate } = useRequests();
  const [editing, dialog] = useDisclosure();
  const take = useAction(({ document }: typeof PAUSE) => mutate(document, { crawlId: crawl.id }), showError);
  const cancel = useAction(() => mutate(CancelJobDocument, { jobId: crawl.job.id }), showError);

  return (
    <Group gap="xs">
      {stepsOf(crawl).map((step, place) => (
        // Keyed by place, the button keeps the keyboard's focus as "Pause" turns into "Resume".
        <Button
          key={place}
          size="xs"
          variant="light"
          leftSection={<step.Picture size={15} />}
          onClick={() => take.pending || take.run(step)}
        >
          {step.label}
        </Button>
      ))}
      {isUnfinished(crawl.job) && (
        <Button size="xs" variant="default" loading={cancel.pending} onClick={() => cancel.run()}>
          Cancel
        </Button>
      )}
      <Button
        size="xs"
        variant="default"
        component={Link}
        href={addressOf('steps', projectId, { crawlId: crawl.id })}
        leftSection={<IconHandClick size={15} />}
      >
        Steps
      </Button>
      <IconButton label="Crawl settings" icon={IconSettings} onClick={dialog.open} />
      <Modal opened={editing} onClose={dialog.close} title="Crawl settings" size="lg">
        <CrawlSettings crawl={crawl} onDone={dialog.close} />
      </Modal>
    </Group>
  );
}
