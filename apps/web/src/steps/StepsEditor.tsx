import { Alert, Button, Group, Menu, Space, Stack, Tabs, Text } from '@mantine/core';
import { IconPlayerPlay, IconPlus, IconRefresh } from '@tabler/icons-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { CrawlAgainDocument, type StepList } from '../generated/operations.ts';
import { addressOf, showOnScreen } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Bar, SideBySide } from '../shell/layout.tsx';
import { showError } from '../shell/notices.tsx';
import { NewStep, type Wanted } from './NewStep.tsx';
import type { Step } from './Step.ts';
import { StepLines } from './StepLines.tsx';
import { TrialView } from './TrialView.tsx';
import { useSteps, type SteppedCrawl } from './useSteps.ts';

const ABOUT = {
  LOGIN: 'The crawl signs in with these first, and again if its session is lost.',
  MAIN: 'The crawl keeps the pages that these lead to, and goes on from them.',
};

export function StepsEditor({ crawl, list }: { crawl: SteppedCrawl; list: StepList }): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const router = useRouter();
  const { mutate } = useRequests();
  const { steps, trying, save, savePassword } = useSteps(crawl, list);
  const [chosen, setChosen] = useState<number>();
  const [wanted, setWanted] = useState<Wanted>();
  const { id: crawlId, trial } = crawl;
  const isCurrent = trial?.current === true && !trying.pending;
  const page = trial?.pages.find(({ taken }) => taken === chosen) ?? trial?.pages.at(-1);
  const failure = isCurrent ? trial.failure : null;
  // A new step follows the one whose page is shown.
  const place = isCurrent && page ? page.taken : steps.length;

  async function add(step: Step, password?: string): Promise<void> {
    if (wanted === 'password') await savePassword(password ?? '');
    else await save(steps.toSpliced(place, 0, step), password);
    setWanted(undefined);
    setChosen(place < steps.length ? place + 1 : undefined);
  }
  const remove = useAction((index: number) => save(steps.toSpliced(index, 1)), showError);
  const crawlNow = useAction(async () => {
    await mutate(CrawlAgainDocument, { crawlId });
    router.push(addressOf('crawls', projectId, { crawlId }));
  }, showError);

  const panel = (
    <Stack gap="sm" p="md" style={{ overflowY: 'auto' }}>
      <Text size="sm" c="dimmed">
        {ABOUT[list]} {canEdit && 'To add a step, point at a field, a menu or a button on the page.'}
      </Text>
      <StepLines
        url={crawl.url}
        steps={steps}
        shown={page?.taken}
        tried={isCurrent ? trial.pages.map(({ taken }) => taken) : []}
        failed={failure?.list === list ? failure.index : undefined}
        onShow={setChosen}
        onRemove={canEdit ? remove.run : undefined}
      />
      {failure && (
        <Alert color="red" p="xs">
          {failure.message}
        </Alert>
      )}
      {wanted && (
        <NewStep
          key={JSON.stringify(wanted)}
          wanted={wanted}
          list={list}
          onAdd={add}
          onCancel={() => setWanted(undefined)}
        />
      )}
      {canEdit && !wanted && (
        <Group gap="xs">
          <Menu>
            <Menu.Target>
              <Button size="xs" variant="default" leftSection={<IconPlus size={15} />}>
                Other step
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item onClick={() => setWanted('go')}>Go to an address</Menu.Item>
              <Menu.Item onClick={() => setWanted('wait')}>Wait for a text</Menu.Item>
            </Menu.Dropdown>
          </Menu>
          {steps.some(({ password }) => password) && (
            <Button size="xs" variant="default" onClick={() => setWanted('password')}>
              Change the password
            </Button>
          )}
        </Group>
      )}
    </Stack>
  );

  return (
    <>
      <Bar>
        <Tabs
          variant="pills"
          value={list}
          onChange={(name) =>
            showOnScreen(addressOf('steps', projectId, { crawlId, list: name?.toLowerCase() }))
          }
        >
          <Tabs.List aria-label="Lists of steps">
            <Tabs.Tab value="LOGIN" py={6} aria-controls={undefined}>
              Signing in
            </Tabs.Tab>
            <Tabs.Tab value="MAIN" py={6} aria-controls={undefined}>
              Reaching the data
            </Tabs.Tab>
          </Tabs.List>
        </Tabs>
        <Space flex={1} />
        {canEdit && (
          <>
            <Button
              size="xs"
              variant="default"
              leftSection={<IconPlayerPlay size={15} />}
              loading={trying.pending}
              onClick={() => trying.run()}
            >
              Try the steps
            </Button>
            <Button
              size="xs"
              leftSection={<IconRefresh size={15} />}
              loading={crawlNow.pending}
              onClick={() => crawlNow.run()}
            >
              Crawl with them
            </Button>
          </>
        )}
      </Bar>
      <SideBySide
        left={
          <TrialView
            crawlId={crawlId}
            list={list}
            page={page}
            state={trying.pending ? 'trying' : isCurrent ? 'current' : 'outdated'}
            chosen={typeof wanted === 'object' ? wanted : undefined}
            onPoint={canEdit && isCurrent ? setWanted : undefined}
          />
        }
        right={panel}
      />
    </>
  );
}
