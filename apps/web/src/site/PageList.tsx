import { Button, Checkbox, Modal, Text, TextInput } from '@mantine/core';
import { useDisclosure, useWindowEvent } from '@mantine/hooks';
import { IconFiles, IconPlus, IconSearch, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { stepBetweenCells } from '../lists/stepBetweenCells.ts';
import { VirtualList } from '../lists/VirtualList.tsx';
import { addressOf, replaceAddress, showOnScreen, useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Blank } from '../shell/Blank.tsx';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { counted } from '../shell/wording.ts';
import { AddPages } from './AddPages.tsx';
import { ExportPages } from './ExportPages.tsx';
import { PageRow } from './PageRow.tsx';
import { usePageSearch } from './usePageSearch.ts';
import { useRemovePages } from './useRemovePages.ts';

const BATCH_SIZE = 200;
const ROW_HEIGHT = 50;

export function PageList({ chosenId }: { chosenId: string | undefined }): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const removePages = useRemovePages();
  // The address follows the typing a moment later, so the box has its own state, which Back must set too.
  const [search, setSearch] = useState(useAddress().search ?? '');
  useWindowEvent('popstate', () => setSearch(new URLSearchParams(location.search).get('search') ?? ''));
  const [tickedIds, setTickedIds] = useState<ReadonlySet<string>>(new Set());
  const [adding, addDialog] = useDisclosure();
  const { list, error, readMore } = usePageSearch(search, BATCH_SIZE);

  const listedIds = list?.nodes.map(({ id }) => id) ?? [];
  // A ticked page that a search has since hidden is not removed unseen.
  const ticked = listedIds.filter((id) => tickedIds.has(id));

  function searchFor(text: string): void {
    setSearch(text);
    replaceAddress(addressOf('pages', projectId, { search: text, pageId: chosenId }));
  }

  async function removeTicked(): Promise<void> {
    if (await removePages(ticked)) setTickedIds(new Set());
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
            indeterminate={ticked.length > 0 && ticked.length < listedIds.length}
            onChange={() => setTickedIds(new Set(ticked.length > 0 ? [] : listedIds))}
          />
        )}
        <TextInput
          type="search"
          size="xs"
          flex={1}
          aria-label="Search pages"
          placeholder="Search titles and addresses"
          leftSection={<IconSearch size={15} />}
          value={search}
          onChange={(event) => searchFor(event.currentTarget.value)}
        />
        <Text size="sm" c="dimmed">
          {list && counted(list.totalCount, 'page')}
        </Text>
        {ticked.length > 0 && (
          <Button
            size="xs"
            color="red"
            variant="light"
            leftSection={<IconTrash size={15} />}
            onClick={removeTicked}
          >
            Remove {counted(ticked.length, 'page')}
          </Button>
        )}
        {listedIds.length > 0 && <ExportPages />}
        {canEdit && (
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
          title={search ? 'No page matches' : 'No pages yet'}
          description={
            search
              ? 'Try fewer words, or a part of the address.'
              : 'Pages come from a crawl or from saved files.'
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
              ticked={canEdit ? tickedIds.has(page.id) : undefined}
              onTick={(on) =>
                setTickedIds(new Set(on ? [...ticked, page.id] : ticked.filter((id) => id !== page.id)))
              }
              onChoose={() => showOnScreen(addressOf('pages', projectId, { search, pageId: page.id }))}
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
