import { Button, Checkbox, Modal, Text, TextInput } from '@mantine/core';
import { useDisclosure, useWindowEvent } from '@mantine/hooks';
import { IconFiles, IconPlus, IconRestore, IconSearch, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { stepBetweenCells } from '../lists/stepBetweenCells.ts';
import { VirtualList } from '../lists/VirtualList.tsx';
import { addressOf, replaceAddress, showOnScreen, useAddress, type Shown } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Blank } from '../shell/Blank.tsx';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { counted } from '../shell/wording.ts';
import { AddPages } from './AddPages.tsx';
import { ExportPages } from './ExportPages.tsx';
import { PageRow } from './PageRow.tsx';
import { REMOVED_LIST, RemovedPagesLink } from './RemovedPagesLink.tsx';
import { usePageSearch, useReadPages } from './usePageSearch.ts';
import { useRemovePages } from './useRemovePages.ts';
import { useTicks } from './useTicks.ts';

const BATCH_SIZE = 200;
const ROW_HEIGHT = 50;

interface Props {
  chosenId: string | undefined;
  /** Whether it lists the removed pages, in place of the others. */
  removed: boolean;
}

export function PageList({ chosenId, removed }: Props): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const removePages = useRemovePages();
  // The address follows the typing a moment later, so the box has its own state, which Back must set too.
  const [search, setSearch] = useState(useAddress().search ?? '');
  useWindowEvent('popstate', () => setSearch(new URLSearchParams(location.search).get('search') ?? ''));

  const [adding, addDialog] = useDisclosure();
  const readPages = useReadPages(BATCH_SIZE, removed);
  const found = usePageSearch(search, readPages);
  const { list, error, readMore } = found;
  const ticks = useTicks(found, readPages);
  const ticked = [...ticks.ids];
  const addressWith = (shown: Shown): string =>
    addressOf('pages', projectId, { ...shown, list: removed ? REMOVED_LIST : undefined });

  function searchFor(text: string): void {
    setSearch(text);
    replaceAddress(addressWith({ search: text, pageId: chosenId }));
  }

  async function removeTicked(): Promise<void> {
    if (await removePages(ticked, !removed)) ticks.set([]);
  }

  return (
    <>
      <Bar>
        {canEdit && (
          <Checkbox
            size="xs"
            mr={4}
            aria-label="Tick all listed pages"
            checked={ticked.length > 0}
            indeterminate={ticked.length > 0 && ticked.length < (list?.totalCount ?? 0)}
            disabled={ticks.all.pending}
            onChange={() => (ticked.length > 0 ? ticks.set([]) : ticks.all.run())}
          />
        )}
        <TextInput
          type="search"
          size="xs"
          flex={1}
          miw={160}
          aria-label="Search pages"
          placeholder="Search titles and addresses"
          leftSection={<IconSearch size={15} />}
          value={search}
          onChange={(event) => searchFor(event.currentTarget.value)}
        />
        <Text size="sm" c="dimmed">
          {list && counted(list.totalCount, removed ? 'removed page' : 'page')}{' '}
        </Text>
        <RemovedPagesLink isShown={removed} />
        {ticked.length > 0 && (
          <Button
            size="xs"
            color={removed ? undefined : 'red'}
            variant="light"
            leftSection={removed ? <IconRestore size={15} /> : <IconTrash size={15} />}
            onClick={removeTicked}
          >
            {removed ? 'Restore' : 'Remove'} {counted(ticked.length, 'page')}
          </Button>
        )}
        {!removed && Boolean(list?.totalCount) && <ExportPages />}
        {canEdit && !removed && (
          <Button size="xs" variant="default" leftSection={<IconPlus size={15} />} onClick={addDialog.open}>
            Add pages
          </Button>
        )}
      </Bar>
      {!list ? (
        <Pending error={error} />
      ) : list.totalCount === 0 ? (
        <Blank
          icon={<IconFiles />}
          title={search ? 'No page matches' : removed ? 'No page is removed' : 'No pages yet'}
          description={
            search
              ? 'Try fewer words, or a part of the address.'
              : !removed && 'Pages come from a crawl or from saved files.'
          }
        />
      ) : (
        <VirtualList
          items={list.nodes}
          rowHeight={ROW_HEIGHT}
          onEndReached={readMore}
          role="table"
          aria-label="Pages"
          tabIndex={0}
          onKeyDown={stepBetweenCells}
        >
          {(page, style) => (
            <PageRow
              key={page.id}
              page={page}
              style={style}
              chosen={page.id === chosenId}
              ticked={canEdit ? ticks.ids.has(page.id) : undefined}
              onTick={(on) => ticks.set(on ? [...ticked, page.id] : ticked.filter((id) => id !== page.id))}
              onChoose={() => showOnScreen(addressWith({ search, pageId: page.id }))}
            />
          )}
        </VirtualList>
      )}
      <Modal opened={adding} onClose={addDialog.close} title="Add pages" size="lg">
        <AddPages onStarted={addDialog.close} />
      </Modal>
    </>
  );
}
