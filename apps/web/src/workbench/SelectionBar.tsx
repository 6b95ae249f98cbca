import { Button, Text } from '@mantine/core';
import { IconArrowsMaximize, IconArrowsMinimize, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconButton } from '../shell/IconButton.tsx';
import { Bar } from '../shell/layout.tsx';
import { useModifierName } from '../shell/useShortcut.ts';
import { EncloseOptions } from './EncloseOptions.tsx';
import type { RuleMaking } from './useRuleMaking.ts';
import type { Selection } from './useSelection.ts';

export function SelectionBar({ selection, making }: { selection: Selection; making: RuleMaking }): ReactNode {
  const modifier = useModifierName();
  const { block, wider, narrower, select } = selection;
  const options = <EncloseOptions hints={making.hints} onChange={making.setHints} />;

  if (!block) {
    return (
      <Bar edge="bottom">
        <Text size="sm" c="dimmed" flex={1} truncate>
          Click or drag on the page to select a part of it.
        </Text>
        {options}
        <Button
          size="xs"
          variant="default"
          disabled={making.busy}
          loading={making.enclosePage.pending}
          onClick={() => making.enclosePage.run()}
        >
          Use the whole page
        </Button>
      </Bar>
    );
  }
  return (
    <Bar edge="bottom">
      <Button
        size="xs"
        variant="default"
        title="↑"
        leftSection={<IconArrowsMaximize size={14} />}
        disabled={!wider}
        onClick={() => select(wider)}
      >
        Wider
      </Button>
      <Button
        size="xs"
        variant="default"
        title="↓"
        leftSection={<IconArrowsMinimize size={14} />}
        disabled={!narrower}
        onClick={() => select(narrower)}
      >
        Narrower
      </Button>
      <IconButton
        label="Clear the selection (Esc)"
        icon={IconX}
        mr="auto"
        onClick={() => select(undefined)}
      />
      {options}
      <Button
        size="xs"
        disabled={making.busy}
        loading={making.encloseSelection.pending}
        onClick={() => making.encloseSelection.run()}
      >
        Make a table ({modifier}C)
      </Button>
    </Bar>
  );
}
