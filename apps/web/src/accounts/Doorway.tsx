import { Center, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '../shell/Logo.tsx';

interface Props {
  title: string;
  description?: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** The card in which people sign in and join. */
export function Doorway({ title, description, footer, children }: Props): ReactNode {
  return (
    <Center component="main" mih="100dvh" p="md" bg="var(--backdrop)">
      <title>{title}</title>
      <Stack w={400} align="center" gap="lg">
        <Logo />
        <Paper withBorder shadow="sm" p="xl" w="100%">
          <Title order={1} fz="h3">
            {title}
          </Title>
          <Text c="dimmed" size="sm" mt={4} mb="md">
            {description}
          </Text>
          {children}
        </Paper>
        <Stack gap={2} c="dimmed" fz="sm" ta="center">
          {footer}
        </Stack>
      </Stack>
    </Center>
  );
}
