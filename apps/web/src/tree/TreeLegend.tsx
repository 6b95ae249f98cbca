import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Bar } from '../shell/layout.tsx';
import { PLACEMENTS } from './PlacementMark.tsx';

export function TreeLegend(): ReactNode {
  return (
    <Bar edge="bottom" thin>
      {Object.values(PLACEMENTS).map(({ label, Picture, size, color }) => (
        <Group key={label} gap={5} mr="xs" fz="xs" c="dimmed">
          <Picture size={size} color={color} />
          {label}
        </Group>
      ))}
    </Bar>
  );
}
