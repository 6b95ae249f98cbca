import { Button, Divider, Group, NumberInput, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { StartCrawlDocument } from '../generated/operations.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Form, type Fields } from '../shell/Form.tsx';
import { parseSiteAddress } from './parseSiteAddress.ts';
import { UploadForm } from './UploadForm.tsx';

/** The two ways in for pages: a crawl, and saved files. */
export function AddPages({ onStarted }: { onStarted?: () => void }): ReactNode {
  const { id: projectId } = useProject();
  const { mutate } = useRequests();
  const crawl = useAction(async (field: Fields) => {
    const url = parseSiteAddress(field('url')).href;
    await mutate(StartCrawlDocument, { projectId, url, maxPages: Number(field('maxPages')) || undefined });
    onStarted?.();
  });

  return (
    <Stack>
      <Form action={crawl}>
        <Group align="end" gap="sm">
          <TextInput
            name="url"
            label="Site address"
            placeholder="https://example.com/"
            inputMode="url"
            flex={1}
            miw={200}
            required
            data-autofocus
          />
          <NumberInput
            name="maxPages"
            label="Page limit"
            placeholder="10,000"
            min={1}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            w={110}
          />
          <Button type="submit" loading={crawl.pending}>
            Crawl the site
          </Button>
        </Group>
      </Form>
      <Divider label="or upload saved pages" />
      <UploadForm onStarted={onStarted} />
    </Stack>
  );
}
