import { Alert, Anchor, Button, Modal, Table, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconClockPause, IconPencilOff } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useRevision } from '../../changes/LiveChanges.tsx';
import { useEdit } from '../../changes/useEdit.ts';
import { useLiveQuery } from '../../changes/useLiveQuery.ts';
import {
  CautionsDocument,
  WithdrawOverrideDocument,
  type SetAsideFragment,
} from '../../generated/operations.ts';
import { addressOf } from '../../projects/addresses.ts';
import { useProject } from '../../projects/ProjectContext.ts';
import { TimeAgo } from '../../shell/TimeAgo.tsx';
import { counted } from '../../shell/wording.ts';

const STRIP = { color: 'yellow', radius: 0, py: 6, flex: 'none' };

/** Says which of a rule's records may be out of date, and which typed values have lost their record. */
export function Cautions({ ruleId }: { ruleId: string }): ReactNode {
  const { id: projectId } = useProject();
  const { data } = useLiveQuery(CautionsDocument, { ruleId }, useRevision('records'));
  if (!data?.rule) return null;
  const { doubts, setAsideOverrides } = data.rule;
  return (
    <>
      {doubts && (
        <Alert {...STRIP} icon={<IconClockPause />}>
          {counted(doubts.recordCount, 'record')} may be out of date: the last crawl could not get{' '}
          {counted(doubts.pageCount, 'page')}, last seen <TimeAgo time={doubts.seenAt} />.{' '}
          <Anchor component={Link} href={addressOf('crawls', projectId, { list: 'failed' })} inherit>
            See why
          </Anchor>
        </Alert>
      )}
      {setAsideOverrides.length > 0 && <SetAside overrides={setAsideOverrides} />}
    </>
  );
}

function SetAside({ overrides }: { overrides: SetAsideFragment[] }): ReactNode {
  const { canEdit } = useProject();
  const edit = useEdit();
  const [opened, { open, close }] = useDisclosure();
  const body = overrides.map(({ recordId, slotId: slot, header, texts, recordTexts }) => [
    <Text key="record" size="sm" lineClamp={2}>
      {recordTexts.join(' · ')}
    </Text>,
    header,
    texts.join(', ') || 'No value',
    canEdit && (
      <Button
        key="discard"
        size="compact-xs"
        variant="default"
        onClick={() =>
          edit(WithdrawOverrideDocument, { recordId, slot }, { what: 'Discarding a typed value' })
        }
      >
        Discard
      </Button>
    ),
  ]);
  return (
    <Alert {...STRIP} icon={<IconPencilOff />}>
      {counted(overrides.length, 'typed value')} {overrides.length === 1 ? 'is' : 'are'} set aside.{' '}
      <Anchor component="button" inherit onClick={open}>
        Show
      </Anchor>
      <Modal opened={opened} onClose={close} title="Typed values that are set aside" size="xl">
        <Text size="sm" mb="sm">
          Each was typed into a record that has gone, or that can no longer be told from others with its key.
        </Text>
        <Table data={{ head: ['The record, as it last was', 'Column', 'Typed', ''], body }} />
      </Modal>
    </Alert>
  );
}
