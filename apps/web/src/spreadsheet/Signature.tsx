import { Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';

const EXPLANATION =
  'What the rows have in common, with a letter for each tag or text. In brackets are the parts that differ: [a|b] is one or the other, and [a|-] is sometimes missing.';

/** The signature, with its optional and alternative parts picked out. */
export function Signature({ signature }: { signature: string }): ReactNode {
  return (
    <Tooltip label={EXPLANATION} position="top-start">
      <Text size="xs" c="dimmed" flex={1} miw={0} truncate>
        Row pattern{' '}
        <Text component="code" inherit ff="monospace" c="bright" ml={4}>
          {signature.split(/(\[[^\]]*\])/).map((part, index) => (
            <Text
              key={index}
              span
              inherit
              c={part.startsWith('[') ? 'var(--mantine-color-anchor)' : undefined}
            >
              {part}
            </Text>
          ))}
        </Text>
      </Text>
    </Tooltip>
  );
}
