import { Group } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconArrowBackUp, IconArrowForwardUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { OwnStepsDocument } from '../generated/operations.ts';
import { useAddress } from '../projects/addresses.ts';
import { useProject } from '../projects/ProjectContext.ts';
import { IconButton } from '../shell/IconButton.tsx';
import { useModifierName, useShortcut } from '../shell/useShortcut.ts';
import { useChanges, useLiveProject, useRevision } from './LiveChanges.tsx';
import { useLiveQuery } from './useLiveQuery.ts';
import { useUndo } from './useUndo.ts';

/** Nobody waits for the buttons' labels, so what an edit shows is read before them. */
const GIVE_WAY_MS = 400;

/** Undo and redo of one's own changes to the rule or the tree on the screen, or elsewhere to the whole project. */
export function UndoButtons(): ReactNode {
  const { id: projectId } = useProject();
  const { session } = useAddress();
  const revision = useRevision('own');
  const isSaving = useChanges(({ own }) => own.length > 0);
  const { undo, redo } = useUndo();
  const modifier = useModifierName();
  const skippedSeqs = [...useLiveProject().steps.overtaken];
  const [askedSession] = useDebouncedValue(session, GIVE_WAY_MS);
  const [askedRevision] = useDebouncedValue(revision, GIVE_WAY_MS);
  const { data, readAt } = useLiveQuery(
    OwnStepsDocument,
    { projectId, session: askedSession, skippedSeqs },
    askedRevision,
  );
  useShortcut('mod+Z', () => undo(), { inSavedNames: true });
  useShortcut('mod+shift+Z', () => redo(), { inSavedNames: true });
  useShortcut('ctrl+Y', () => redo(), { inSavedNames: true });

  // While it is not known what the next steps are, both can be tried.
  const steps = !isSaving && askedSession === session && readAt === revision ? data?.project : undefined;
  const labelOf = (verb: string, keys: string, step?: { description: string } | null): string =>
    `${verb} (${modifier}${keys})${step ? `. You last ${step.description}` : ''}`;
  const look = { size: 30, bg: 'transparent' };
  return (
    <Group gap={0} wrap="nowrap">
      <IconButton
        {...look}
        label={labelOf('Undo', 'Z', steps?.nextUndo)}
        icon={IconArrowBackUp}
        data-disabled={steps?.nextUndo === null || undefined}
        aria-disabled={steps?.nextUndo === null}
        onClick={() => undo()}
      />
      <IconButton
        {...look}
        label={labelOf('Redo', 'Shift+Z', steps?.nextRedo)}
        icon={IconArrowForwardUp}
        data-disabled={steps?.nextRedo === null || undefined}
        aria-disabled={steps?.nextRedo === null}
        onClick={() => redo()}
      />
    </Group>
  );
}
