import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Connection } from './extendList.ts';

/** Stands under a list that goes on. */
export function ShowMore({ list, onClick }: { list: Connection<unknown>; onClick: () => void }): ReactNode {
  return (
    list.pageInfo.hasNextPage && (
      <Button variant="subtle" size="xs" fullWidth mt="xs" onClick={onClick}>
        Show more of the {list.totalCount.toLocaleString('en')}
      </Button>
    )
  );
}
