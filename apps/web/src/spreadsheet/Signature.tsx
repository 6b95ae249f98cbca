import { Popover, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';

/** The start of the signature, and on a click the whole of it, with the parts that vary picked out. */
export function Signature({ signature }: { signature: string }): ReactNode {
  const drawn = (
    <Text component="code" inherit ff="monospace" c="bright">
      {signature.split(/(\[[^\]]*\])/).map((part, index) => (
        <Text key={index} span inherit c={part.startsWith('[') ? 'var(--mantine-color-anchor)' : undefined}>
          {part}
        </Text>
      ))}
    </Text>
  );
  return (
    <Popover position="top-start" width={480}>
      <Popover.Target>
        <UnstyledButton flex={1} miw={0}>
          <Text span display="block" size="xs" c="dimmed" truncate>
            Row pattern: {drawn}
          </Text>
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown fz="xs" mah="50dvh" style={{ overflowY: 'auto', overflowWrap: 'anywhere' }}>
        <Text size="sm" mb="xs">
          This is what the rows have in common. A part in brackets differs from row to row, or is missing from
          some.
        </Text>
        {drawn}
      </Popover.Dropdown>
    </Popover>
  );
}
