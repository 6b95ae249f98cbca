import { Input } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconSitemap } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useRequests } from '../../api/useRequests.ts';
import { CrawlTopicDocument, StartCrawlDocument, type PageNameFragment } from '../../generated/operations.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { titleOf } from '../../shell/wording.ts';
import { TopicPicker } from '../../tree/TopicPicker.tsx';
import { CrawlForm } from './CrawlForm.tsx';
import type { SiteCrawl, TopicCrawl } from './readCrawlFields.ts';

interface Props {
  onStarted?: (crawlId: string | undefined) => void;
}

/** Starts a crawl in the project on the screen. */
export function NewCrawl({ onStarted }: Props): ReactNode {
  const { id: projectId } = useProject();
  const { mutate } = useRequests();
  const [topic, setTopic] = useState<PageNameFragment>();
  const [picking, picker] = useDisclosure();

  async function crawlSite(crawl: SiteCrawl): Promise<void> {
    const { job } = await mutate(StartCrawlDocument, { projectId, ...crawl });
    onStarted?.(job.crawl?.id);
  }

  async function crawlTopic(conduct: TopicCrawl): Promise<void> {
    if (!topic) throw new Error('Choose a topic first.');
    const { job } = await mutate(CrawlTopicDocument, { pageId: topic.id, ...conduct });
    onStarted?.(job.crawl?.id);
  }

  const field = (
    <Input
      component="button"
      type="button"
      pointer
      flex={1}
      miw={220}
      leftSection={<IconSitemap size={18} />}
      onClick={picker.open}
    >
      {topic ? titleOf(topic) : <Input.Placeholder>Choose a topic…</Input.Placeholder>}
    </Input>
  );
  return (
    <>
      <CrawlForm onCrawlSite={crawlSite} topic={{ id: topic?.id, field, onCrawl: crawlTopic }} />
      {picking && <TopicPicker title="Choose a topic" onClose={picker.close} onPick={setTopic} />}
    </>
  );
}
