import { Checkbox, Group, NativeSelect, NumberInput, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CrawlFragment } from '../../generated/operations.ts';
import { WHEN_EMPTY } from './readCrawlFields.ts';
import { ScheduleFields } from './ScheduleFields.tsx';

export const WHOLE_NUMBER = {
  allowDecimal: false,
  allowNegative: false,
  hideControls: true,
  thousandSeparator: ',',
};

const RENDER_MODES = [
  { value: 'AUTO', label: 'Where it adds content' },
  { value: 'ALWAYS', label: 'On every page' },
  { value: 'NEVER', label: 'Never' },
];

/** How a crawl goes about it: all that can still be changed once it has begun. */
export function ConductFields({ crawl }: { crawl?: CrawlFragment }): ReactNode {
  const settings = crawl?.settings;
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
        <NumberInput
          name="maxPages"
          label="Page limit"
          placeholder={WHEN_EMPTY.maxPages.toLocaleString('en')}
          min={1}
          defaultValue={settings?.maxPages}
          {...WHOLE_NUMBER}
        />
        <NumberInput
          name="concurrency"
          label="Requests at a time"
          placeholder={String(WHEN_EMPTY.concurrency)}
          min={1}
          defaultValue={settings?.concurrency}
          {...WHOLE_NUMBER}
        />
        <NumberInput
          name="delaySeconds"
          label="Seconds between them"
          placeholder={String(WHEN_EMPTY.delaySeconds)}
          allowNegative={false}
          allowedDecimalSeparators={['.', ',']}
          hideControls
          defaultValue={settings?.delaySeconds}
        />
      </SimpleGrid>
      <NativeSelect
        name="render"
        label="Run JavaScript"
        data={RENDER_MODES}
        defaultValue={settings?.render}
      />
      <ScheduleFields schedule={crawl} />
      <Group mt={4}>
        <Checkbox name="sitemaps" label="Read sitemaps" defaultChecked={settings?.sitemaps ?? true} />
        <Checkbox
          name="assets"
          label="Store styles, fonts and images"
          defaultChecked={settings?.assets ?? true}
        />
      </Group>
    </>
  );
}
