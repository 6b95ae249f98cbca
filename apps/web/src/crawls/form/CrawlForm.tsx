import { Anchor, Button, Collapse, Group, Stack, Textarea, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconChevronRight, IconWorld } from '@tabler/icons-react';
import { useState, type ClipboardEvent, type ReactNode } from 'react';
import { detailOf } from '../../api/errors.ts';
import { useAction } from '../../api/useAction.ts';
import { Form, type Fields } from '../../shell/Form.tsx';
import { ConductFields } from './ConductFields.tsx';
import { LoginFields } from './LoginFields.tsx';
import { ReachFields, type Reach } from './ReachFields.tsx';
import { readConduct, readSiteCrawl, type SiteCrawl, type TopicCrawl } from './readCrawlFields.ts';

const BUTTONS = {
  SITE: 'Crawl the site',
  PATH: 'Crawl the folder',
  LIST: 'Fetch the list',
  TOPIC: 'Crawl the topic',
};

const SEVERAL = /[\r\n]|\shttps?:\/\//i;

interface Props {
  size?: 'md';
  onCrawlSite: (crawl: SiteCrawl) => Promise<void>;
  /** Only a project has topics. */
  topic?: { id: string | undefined; field: ReactNode; onCrawl: (conduct: TopicCrawl) => Promise<void> };
}

/** One field and one button. All else is under "Options". */
export function CrawlForm({ size, onCrawlSite, topic }: Props): ReactNode {
  const [reach, setReach] = useState<Reach>('SITE');
  const [address, setAddress] = useState('');
  const [expanded, options] = useDisclosure();
  // Once the person has been told that an earlier crawl would lose its settings, until they change the form.
  const [warnedOf, setWarnedOf] = useState<string>();
  // Picking a topic and pasting a list raise no change event on the form.
  const target = JSON.stringify([reach, address, topic?.id]);
  const replaces = warnedOf === target;
  const start = useAction(
    async (field: Fields) => {
      const keepEarlier = !replaces;
      if (reach === 'TOPIC') return topic?.onCrawl({ ...readConduct(field), keepEarlier });
      return onCrawlSite({ ...readSiteCrawl(field, reach), keepEarlier });
    },
    (error) => setWarnedOf(detailOf(error, 'crawlId') === undefined ? undefined : target),
  );

  function takeList(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (!SEVERAL.test(pasted.trim())) return;
    event.preventDefault();
    setAddress(pasted);
    setReach('LIST');
  }

  const addressField = {
    name: 'url',
    size,
    flex: 1,
    miw: 220,
    required: true,
    spellCheck: false,
    value: address,
    onChange: (event: { currentTarget: { value: string } }) => setAddress(event.currentTarget.value),
  };
  const Chevron = expanded ? IconChevronDown : IconChevronRight;

  return (
    <Form action={start} onChange={() => setWarnedOf(undefined)}>
      <Group gap="sm" align="start">
        {reach === 'TOPIC' ? (
          topic?.field
        ) : reach === 'LIST' ? (
          <Textarea
            {...addressField}
            aria-label="Addresses"
            placeholder="One address a line"
            rows={5}
            autoFocus={!expanded}
          />
        ) : (
          <TextInput
            {...addressField}
            aria-label="Site address"
            placeholder="Paste a site’s address, or a list of them"
            inputMode="url"
            leftSection={<IconWorld size={18} />}
            onPaste={takeList}
            autoFocus={!expanded}
            data-autofocus
          />
        )}
        <Button type="submit" size={size} loading={start.pending}>
          {replaces ? 'Replace and crawl' : BUTTONS[reach]}
        </Button>
      </Group>
      <div>
        <Anchor component="button" type="button" size="sm" aria-expanded={expanded} onClick={options.toggle}>
          <Group component="span" gap={2}>
            <Chevron size={15} /> Options
          </Group>
        </Anchor>
        <Collapse
          expanded={expanded}
          keepMounted
          keepMountedMode="display-none"
          onInvalidCapture={options.open}
        >
          <Stack gap="sm" pt="sm">
            <ReachFields reach={reach} onChange={setReach} hasTopics={topic !== undefined} />
            <ConductFields />
            <LoginFields />
          </Stack>
        </Collapse>
      </div>
    </Form>
  );
}
