import { Alert, Badge, Button } from '@mantine/core';
import { IconFileOff, IconFileText, IconInfoCircle, IconMarquee2 } from '@tabler/icons-react';
import Link from 'next/link';
import { useMemo, type ReactNode } from 'react';
import { useRevision } from '../changes/LiveChanges.tsx';
import { useLiveQuery } from '../changes/useLiveQuery.ts';
import { PageDocument } from '../generated/operations.ts';
import { addressOf } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { Blank } from '../shell/Blank.tsx';
import { Bar } from '../shell/layout.tsx';
import { Pending } from '../shell/Pending.tsx';
import { Mark } from '../view/Mark.tsx';
import { PageView, type ShownPage } from '../view/PageView.tsx';
import { locatorOf, type Span } from '../view/sourceMap.ts';
import { useRevealing } from '../view/useRevealing.ts';
import { LastSeen } from './LastSeen.tsx';
import { PageLabel } from './PageLabel.tsx';

interface Props {
  pageId: string | undefined;
  /** A part of the page to point out. */
  marked?: Span;
}

/** The page that was chosen in a list beside it. */
export function PagePreview({ pageId, marked }: Props): ReactNode {
  const project = useProject();
  const { data, error } = useLiveQuery(PageDocument, pageId ? { pageId } : undefined, useRevision('pages'));
  if (!pageId)
    return (
      <Blank
        icon={<IconFileText />}
        color="gray"
        title="No page chosen"
        description="Choose one on the left to see it here."
      />
    );
  if (!data) return <Pending error={error} />;
  if (!data.page) return <Blank icon={<IconFileOff />} color="gray" title="There is no such page" />;

  const { removed, note, goneAt, doubt, seenAt, version } = data.page;
  return (
    <>
      <Bar>
        <PageLabel page={version.page} />
        <LastSeen time={seenAt} />
        {goneAt && <Badge color="orange">Gone from the site</Badge>}
        {removed ? (
          <Badge color="red">Removed</Badge>
        ) : (
          <Button
            component={Link}
            href={addressOf('workbench', project.id, { pageId })}
            size="xs"
            variant="light"
            leftSection={<IconMarquee2 size={15} />}
          >
            Open in the workbench
          </Button>
        )}
      </Bar>
      {doubt && !goneAt && (
        <Alert color="orange" radius={0} p="xs" flex="none" icon={<IconInfoCircle />}>
          The last crawl could not get this page, so this is its last good version. {doubt}
        </Alert>
      )}
      {note && (
        <Alert color="orange" radius={0} p="xs" flex="none" icon={<IconInfoCircle />}>
          {note}
        </Alert>
      )}
      <PageView key={version.id} version={version}>
        {(shown) => marked && <SpanMark shown={shown} span={marked} />}
      </PageView>
    </>
  );
}

function SpanMark({ shown, span }: { shown: ShownPage; span: Span }): ReactNode {
  const range = useMemo(() => locatorOf(shown.page)(span), [shown.page, span]);
  useRevealing(shown, range);
  return range && <Mark kind="value" range={range} />;
}
