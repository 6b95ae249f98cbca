import { Badge, Pill, SegmentedControl, Space, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { AuditFragment, FindingState } from '../generated/operations.ts';
import { addressOf, replaceAddress, showOnScreen, useAddress, type Shown } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Bar, SideBySide } from '../shell/layout.tsx';
import { TimeAgo } from '../shell/TimeAgo.tsx';
import { counted } from '../shell/wording.ts';
import { SitePicture, WHOLE_SITE } from '../tree/picture/SitePicture.tsx';
import { AuditButton } from './AuditButton.tsx';
import { AuditDownloads } from './AuditDownloads.tsx';
import { AuditedPages } from './AuditedPages.tsx';
import { byFindings, withCounts } from './byFindings.ts';
import { Findings } from './Findings.tsx';

const TYPING_MS = 300;
const STATES: Partial<Record<string, FindingState>> = { findings: 'OPEN', new: 'NEW', mended: 'MENDED' };

/** An audit's findings or pages, beside the tree, in which a topic is chosen to see only its own. */
export function AuditViews({ audit }: { audit: AuditFragment }): ReactNode {
  const { id: projectId, canEdit } = useProject();
  const { pageId, search, list = 'findings' } = useAddress();
  const [view, setView] = useState(WHOLE_SITE);
  const { picture } = audit;
  const colouring = useMemo(() => byFindings(picture), [picture]);
  const labelled = useMemo(() => withCounts(picture), [picture]);
  const addressWith = (change: Shown): string =>
    addressOf('audit', projectId, { pageId, search, list, ...change });
  const onSearch = useDebouncedCallback(
    (text: string) => replaceAddress(addressWith({ search: text })),
    TYPING_MS,
  );

  const topicPageId = pageId === picture.ids[0] ? undefined : pageId;
  const scope = { projectId, topicPageId, search };
  // An item that stands for many leaves has the id of the first alone, so their parent is chosen.
  function choose(id: string): void {
    const item = picture.ids.indexOf(id);
    const parent = picture.depths.lastIndexOf((picture.depths[item] ?? 0) - 1, item);
    showOnScreen(addressWith({ pageId: picture.counts[item] === 1 ? id : picture.ids[parent] }));
  }
  const lists = ['Findings', ...(audit.compared ? ['New', 'Mended'] : []), 'Pages'];
  const state = STATES[list];

  return (
    <>
      <Bar>
        <Text size="sm" fw={600}>
          {counted(picture.findings[0] ?? 0, 'finding')}
        </Text>
        <Text size="sm" c="dimmed">
          Audited <TimeAgo time={audit.createdAt} />. {audit.unchecked}
        </Text>
        {audit.outdated && <Badge color="orange">Out of date</Badge>}
        <Space flex={1} />
        {canEdit && <AuditButton last={audit} />}
        <AuditDownloads
          reportUrl={audit.reportUrl}
          scope={scope}
          state={state === 'OPEN' ? undefined : state}
        />
      </Bar>
      <SideBySide
        left={
          <>
            <Bar>
              <SegmentedControl
                size="xs"
                aria-label="List"
                data={lists.map((label) => ({ label, value: label.toLowerCase() }))}
                value={list}
                onChange={(wanted) => showOnScreen(addressWith({ list: wanted }))}
              />
              <TextInput
                size="xs"
                flex={1}
                miw={120}
                aria-label="Search"
                placeholder="Search"
                leftSection={<IconSearch size={15} />}
                defaultValue={search}
                onChange={(event) => onSearch(event.currentTarget.value)}
              />
              {topicPageId && (
                <Pill
                  maw={200}
                  withRemoveButton
                  removeButtonProps={{
                    'aria-label': 'Show the whole site’s',
                    'aria-hidden': false,
                    tabIndex: 0,
                  }}
                  onRemove={() => showOnScreen(addressWith({ pageId: undefined }))}
                >
                  In {picture.labels[picture.ids.indexOf(topicPageId)] ?? 'one page'}
                </Pill>
              )}
            </Bar>
            {state ? (
              <Findings key={list} auditId={audit.id} scope={scope} state={state} />
            ) : (
              <AuditedPages auditId={audit.id} scope={scope} />
            )}
          </>
        }
        right={
          <SitePicture
            picture={labelled}
            colouring={colouring}
            chosen={{
              id: topicPageId ?? '',
              choose,
              stepTo: (id) => replaceAddress(addressWith({ pageId: id })),
            }}
            view={view}
            onView={setView}
          />
        }
      />
    </>
  );
}
