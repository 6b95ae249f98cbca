import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Bar } from '../../shell/layout.tsx';
import { PLACEMENTS } from '../PlacementMark.tsx';

export function TreeLegend({ withConfidence }: { withConfidence: boolean }): ReactNode {
  return (
    <Bar edge="bottom" thin>
      {(withConfidence ? Object.values(PLACEMENTS) : [PLACEMENTS.pinned]).map(
        ({ label, Picture, size, color }) => (
          <Group key={label} gap={5} mr="xs" fz="xs" c="dimmed">
            <Picture size={size} color={color} />
            {label}
          </Group>
        ),
      )}
    </Bar>
  );
}
