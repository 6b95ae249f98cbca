import { Button, Container, Group, Paper, Splitter, Title } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';
import classes from './shell.module.css';

interface Props {
  children: ReactNode;
}

/** Fills the browser's window. What is inside scrolls, and the window never does. */
export function Window({ children }: Props): ReactNode {
  return <div className={classes.window}>{children}</div>;
}

/** The part of the window under the header. */
export function Main({ children }: Props): ReactNode {
  return (
    <main id="screen" className={classes.column}>
      {children}
    </main>
  );
}

/** The first stop of the Tab key, which passes over the header. It shows only while it has the focus. */
export function SkipLink(): ReactNode {
  return (
    <Button component="a" href="#screen" className={classes.skip}>
      Skip to the screen
    </Button>
  );
}

/** A row of controls along the top or bottom edge of a pane. */
export function Bar({
  edge = 'top',
  thin,
  tinted,
  children,
}: Props & { edge?: 'top' | 'bottom'; thin?: true; tinted?: true }): ReactNode {
  return (
    <div className={classes.bar} data-edge={edge} data-thin={thin} data-tinted={tinted}>
      {children}
    </div>
  );
}

/** A screen that is read from top to bottom. */
export function Sheet({ size, children }: Props & { size: 'md' | 'xl' }): ReactNode {
  return (
    <div className={classes.scrolling}>
      <Container size={size} py="lg">
        {children}
      </Container>
    </div>
  );
}

export function Section({
  title,
  action,
  children,
}: Props & { title: string; action?: ReactNode }): ReactNode {
  return (
    <Paper component="section" aria-label={title} withBorder p="md">
      <Group justify="space-between" mb="sm" mih={30}>
        <Title order={2} fz="md">
          {title}
        </Title>
        {action}
      </Group>
      {children}
    </Paper>
  );
}

/** Two panes with a divider that can be dragged. On a phone, one is above the other. */
export function SideBySide({ left, right }: { left: ReactNode; right: ReactNode }): ReactNode {
  const isNarrow = useMediaQuery('(width < 640px)', false, { getInitialValueInEffect: false });
  return (
    <Splitter
      orientation={isNarrow ? 'vertical' : 'horizontal'}
      flex={1}
      mih={0}
      lineSize={1}
      classNames={{ handle: classes.divider }}
      withHandle={false}
      handleColor="var(--line)"
      getHandleProps={() => ({ 'aria-label': 'Resize the panes' })}
    >
      {[left, right].map((content, index) => (
        <Splitter.Pane
          key={index}
          data-pane={index === 0 ? 'first' : 'second'}
          defaultSize={50}
          min={25}
          display="flex"
        >
          <div className={classes.column}>{content}</div>
        </Splitter.Pane>
      ))}
    </Splitter>
  );
}
