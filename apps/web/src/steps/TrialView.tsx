import { Badge, Button, Loader, Menu, Text } from '@mantine/core';
import { IconHandClick } from '@tabler/icons-react';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { useRequests } from '../api/useRequests.ts';
import { ControlsDocument, type ControlFragment, type StepList } from '../generated/operations.ts';
import { Blank } from '../shell/Blank.tsx';
import { Bar } from '../shell/layout.tsx';
import { showError } from '../shell/notices.tsx';
import { Mark } from '../view/Mark.tsx';
import { PageView, type ShownPage } from '../view/PageView.tsx';
import { MAPPED, spanOf } from '../view/sourceMap.ts';
import classes from '../view/view.module.css';

interface Props {
  crawlId: string;
  list: StepList;
  page: { id: string; taken: number; url: string; viewUrl: string } | undefined;
  state: 'trying' | 'current' | 'outdated';
  chosen: ControlFragment | undefined;
  onPoint?: (control: ControlFragment) => void;
}

/** A page of a trial, whose controls can be pointed at, or picked from a menu with the keyboard. */
export function TrialView({ crawlId, list, page, state, chosen, onPoint }: Props): ReactNode {
  const { read } = useRequests();
  const [known, setKnown] = useState<{ pageId: string; controls: ControlFragment[] }>();
  const [pageId, taken] = [page?.id, page?.taken];
  useEffect(() => {
    if (pageId === undefined || taken === undefined) return;
    const reading = new AbortController();
    read(ControlsDocument, { crawlId, list, taken }).then(
      ({ crawl }) =>
        reading.signal.aborted || setKnown({ pageId, controls: crawl?.trial?.pages[0]?.controls ?? [] }),
      showError,
    );
    return () => reading.abort();
  }, [read, crawlId, list, pageId, taken]);

  if (!page) {
    const title = {
      trying: 'Opening the site…',
      current: 'No page was reached',
      outdated: 'The steps have not been tried',
    };
    return (
      <Blank
        icon={state === 'trying' ? <Loader size="sm" /> : <IconHandClick />}
        color="gray"
        title={title[state]}
      />
    );
  }
  const controls = onPoint && known?.pageId === page.id ? known.controls : undefined;
  return (
    <>
      <Bar>
        <Text size="sm" flex={1} truncate>
          {page.url}
        </Text>
        {state !== 'current' && (
          <Badge color="orange">{state === 'trying' ? 'Trying…' : 'The steps have changed since'}</Badge>
        )}
        {controls && (
          <Menu>
            <Menu.Target>
              <Button size="xs" variant="default">
                Its controls
              </Button>
            </Menu.Target>
            <Menu.Dropdown mah="60vh" maw={360} style={{ overflowY: 'auto' }}>
              {controls
                .toSorted((a, b) => Number(a.kind === 'LINK') - Number(b.kind === 'LINK'))
                .map((control) => (
                  <Menu.Item key={control.start} onClick={() => onPoint?.(control)}>
                    {control.label ?? 'Unnamed'} ({control.kind.toLowerCase()})
                  </Menu.Item>
                ))}
            </Menu.Dropdown>
          </Menu>
        )}
      </Bar>
      <PageView key={page.id} version={{ viewUrl: page.viewUrl, page: { title: null, url: page.url } }}>
        {(shown) => controls && onPoint && <Pointer {...{ shown, controls, chosen, onPoint }} />}
      </PageView>
    </>
  );
}

interface PointerProps extends Required<Pick<Props, 'onPoint'>>, Pick<Props, 'chosen'> {
  shown: ShownPage;
  controls: ControlFragment[];
}

function Pointer({ shown, controls, chosen, onPoint }: PointerProps): ReactNode {
  const [hovered, setHovered] = useState<ControlFragment>();

  /** The innermost control under the pointer, or the one whose label is there. */
  function controlAt(event: MouseEvent): ControlFragment | undefined {
    const pointed = shown.elementAt(event);
    return [pointed, pointed?.closest('label')?.control]
      .map((element) => spanOf(element?.closest(MAPPED) ?? null))
      .map((span) => span && controls.findLast(({ start, end }) => start <= span.start && span.end <= end))
      .find(Boolean);
  }

  function markOf(control: ControlFragment | undefined, kind: 'hover' | 'block'): ReactNode {
    const element = control && shown.page.querySelector(`[data-source="${control.start}-${control.end}"]`);
    if (!element) return null;
    const range = shown.page.createRange();
    range.selectNode(element);
    return <Mark kind={kind} range={range} />;
  }

  return (
    <div
      className={classes.layer}
      style={{ cursor: hovered ? 'pointer' : undefined }}
      onPointerMove={(event) => setHovered(controlAt(event))}
      onPointerLeave={() => setHovered(undefined)}
      onClick={(event) => {
        const control = controlAt(event);
        if (control) onPoint(control);
      }}
    >
      {markOf(hovered, 'hover')}
      {markOf(chosen, 'block')}
    </div>
  );
}
