import { Button, Group, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { useRequests } from '../../api/useRequests.ts';
import { CrawlAgainDocument, UpdateCrawlDocument } from '../../generated/operations.ts';
import { addressOf } from '../../projects/addresses.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { Form, type Fields } from '../../shell/Form.tsx';
import { LoginFields } from './LoginFields.tsx';
import { readCredentials } from './readCrawlFields.ts';

/** The way on for a crawl that has failed for want of a login. */
export function NewLogin({ crawlId }: { crawlId: string }): ReactNode {
  const { id: projectId } = useProject();
  const { mutate } = useRequests();
  const [opened, { open, close }] = useDisclosure();
  const save = useAction(async (field: Fields) => {
    await mutate(UpdateCrawlDocument, { crawlId, settings: { credentials: readCredentials(field) } });
    await mutate(CrawlAgainDocument, { crawlId });
    close();
  });
  return (
    <>
      <Group gap="xs" mt="xs">
        <Button size="xs" onClick={open}>
          Enter the login
        </Button>
        <Button
          size="xs"
          variant="default"
          component={Link}
          href={addressOf('steps', projectId, { crawlId, list: 'login' })}
        >
          Sign in by its form
        </Button>
      </Group>
      <Modal opened={opened} onClose={close} title="The site’s login" size="lg">
        <Form action={save}>
          <LoginFields firstWay="cookies" />
          <Group justify="end">
            <Button type="submit" loading={save.pending}>
              Save and crawl again
            </Button>
          </Group>
        </Form>
      </Modal>
    </>
  );
}
