import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PageNameFragment } from '../generated/operations.ts';
import { pathOf, titleOf } from '../shell/wording.ts';

/** A page's title over its address. */
export function PageLabel({ page }: { page: PageNameFragment }): ReactNode {
  return (
    <Box component="span" display="block" flex={1} miw={0} ta="start" title={page.url}>
      <Text span display="block" size="sm" fw={500} lh={1.3} truncate>
        {titleOf(page)}
      </Text>
      <Text span display="block" size="xs" c="dimmed" lh={1.3} truncate>
        {pathOf(page.url)}
      </Text>
    </Box>
  );
}
