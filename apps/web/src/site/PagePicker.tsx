import { Combobox, Modal, TextInput, useCombobox } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { PageNameFragment } from '../generated/operations.ts';
import { Pending } from '../shell/Pending.tsx';
import { PageLabel } from './PageLabel.tsx';
import classes from './PagePicker.module.css';
import { usePageSearch, useReadPages, type ReadMatches } from './usePageSearch.ts';

const EXACT = 2;
const MAX_OFFERED = 50;
/** The best are chosen from so many matches. */
export const MAX_RANKED = 500;

export interface PickerProps {
  title: string;
  onPick: (page: PageNameFragment) => void;
  onClose: () => void;
}

/** A dialog in which to find a page by typing, and pick it by pointer or by arrow keys and Enter. */
export function PagePicker({
  title,
  onPick,
  onClose,
  readMatches,
}: PickerProps & { readMatches?: ReadMatches }): ReactNode {
  const readPages = useReadPages(MAX_RANKED);
  const [search, setSearch] = useState('');
  const { key: answered, list, error } = usePageSearch(search, readMatches ?? readPages);
  const offered = bestFirst(list?.nodes ?? [], answered ?? '').slice(0, MAX_OFFERED);
  const combobox = useCombobox({ opened: true });

  // Enter must never pick from the answer to an earlier search.
  const upToDate = Boolean(answered) && answered === search.trim();
  // Nor when a better match may be among those that were not read.
  const isBestKnown =
    !list?.pageInfo.hasNextPage || (offered[0] && closenessOf(offered[0], search) === EXACT);
  const preselect = useEffectEvent(() =>
    upToDate && isBestKnown ? combobox.selectFirstOption() : combobox.resetSelectedOption(),
  );
  useEffect(() => void preselect(), [upToDate]);

  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );

  function pick(id: string): void {
    const page = offered.find((each) => each.id === id);
    onClose();
    if (page) onPick(page);
  }

  return (
    <Modal opened onClose={onClose} title={title} size="lg">
      <Combobox store={combobox} onOptionSubmit={pick}>
        <Combobox.EventsTarget>
          <TextInput
            aria-label="Search pages"
            placeholder="Search titles and addresses"
            leftSection={<IconSearch size={16} />}
            value={search}
            onChange={(event) => setSearch(event.currentTarget.value)}
            onKeyDown={({ key }) => key === 'Escape' && onClose()}
            data-autofocus
          />
        </Combobox.EventsTarget>
        <Combobox.Options aria-label="Pages" mt="xs" h="50dvh" style={{ overflowY: 'auto' }}>
          {offered.map((page) => (
            <Combobox.Option key={page.id} value={page.id} className={classes.option}>
              <PageLabel page={page} />
            </Combobox.Option>
          ))}
          {!list && <Pending error={error} />}
          {list?.totalCount === 0 && <Combobox.Empty>No page matches.</Combobox.Empty>}
          {list && list.totalCount > offered.length && (
            <Combobox.Empty>
              Type more to narrow {list.totalCount.toLocaleString('en')} pages down.
            </Combobox.Empty>
          )}
        </Combobox.Options>
      </Combobox>
    </Modal>
  );
}

/** Whether its title is the search, holds it, or does neither. */
function closenessOf({ title }: PageNameFragment, search: string): number {
  const [own, sought] = [title?.toLowerCase() ?? '', search.trim().toLowerCase()];
  return own === sought ? EXACT : Number(own.includes(sought));
}

function bestFirst(pages: PageNameFragment[], search: string): PageNameFragment[] {
  if (!search) return pages;
  // Words that a section's address has are also in those of all its pages.
  const depthOf = ({ url }: PageNameFragment): number => url.split('/').filter(Boolean).length;
  return pages.toSorted((a, b) => closenessOf(b, search) - closenessOf(a, search) || depthOf(a) - depthOf(b));
}
