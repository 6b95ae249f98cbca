import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconButton } from '../shell/IconButton.tsx';
import { useModifierName, useShortcut } from '../shell/useShortcut.ts';
import { useUndo } from './useUndo.ts';

export function UndoButton(): ReactNode {
  const { undo } = useUndo();
  const modifier = useModifierName();
  useShortcut('mod+Z', undo);
  return (
    <IconButton
      label={`Undo your last change (${modifier}Z)`}
      icon={IconArrowBackUp}
      variant="default"
      size={30}
      onClick={() => undo()}
    />
  );
}
