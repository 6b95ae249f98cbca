'use client';

import { ApolloProvider } from '@apollo/client/react';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { Suspense, useState, type ReactNode } from 'react';
import { createApiClient } from '../api/createApiClient.ts';
import { colors, theme } from './theme.ts';

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createApiClient);
  return (
    <MantineProvider theme={theme} cssVariablesResolver={colors} defaultColorScheme="auto">
      <ApolloProvider client={client}>
        {/* Clear of the buttons along the bottom of the workbench, and of the tree's panel on the right. */}
        <Notifications position="bottom-left" limit={5} mb={48} />
        {/* The query string is not known when the static files are built. */}
        <Suspense>{children}</Suspense>
      </ApolloProvider>
    </MantineProvider>
  );
}
