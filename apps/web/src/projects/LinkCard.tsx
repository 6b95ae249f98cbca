import { Box, Group, Paper, Text, ThemeIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import classes from './projects.module.css';

interface Props {
  href: string;
  icon: Icon;
  title: string;
  children: ReactNode;
}

export function LinkCard({ href, icon: Picture, title, children }: Props): ReactNode {
  return (
    <Paper component={Link} href={href} withBorder p="md" className={classes.card}>
      <Group wrap="nowrap" gap="sm">
        <ThemeIcon variant="light" size={40}>
          <Picture size={22} stroke={1.7} />
        </ThemeIcon>
        <Box miw={0}>
          <Text fw={600} truncate>
            {title}
          </Text>
          <Text size="sm" c="dimmed">
            {children}
          </Text>
        </Box>
      </Group>
    </Paper>
  );
}
