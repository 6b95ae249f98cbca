import { Button, NumberInput, Popover, Select, Stack } from '@mantine/core';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Encoding } from '../generated/operations.ts';
import type { EncloseHints } from './useRuleMaking.ts';

const ENCODINGS: { value: Encoding; label: string }[] = [
  { value: 'BLOCK_TAG', label: 'Blocks, such as table cells' },
  { value: 'ALL_TAG', label: 'Every tag, such as links and bold' },
  { value: 'PARAGRAPH', label: 'Paragraphs and lines' },
  { value: 'SENTENCE', label: 'Sentences' },
  { value: 'PHRASE', label: 'Phrases' },
  { value: 'WORD', label: 'Words' },
  { value: 'SYMBOL', label: 'Symbols' },
];

export function EncloseOptions({
  hints,
  onChange,
}: {
  hints: EncloseHints;
  onChange: (hints: EncloseHints) => void;
}): ReactNode {
  const inUse = hints.recordCount !== undefined || hints.encoding !== undefined;
  return (
    <Popover position="top-end" width={300} trapFocus returnFocus>
      <Popover.Target>
        <Button
          size="xs"
          variant={inUse ? 'light' : 'subtle'}
          color={inUse ? undefined : 'gray'}
          leftSection={<IconAdjustmentsHorizontal size={15} />}
        >
          Options
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="sm">
          <NumberInput
            label="How many rows are in the selection?"
            description="1 if it is a single thing, such as a product."
            placeholder="Work it out"
            min={1}
            allowDecimal={false}
            allowNegative={false}
            value={hints.recordCount ?? ''}
            onChange={(count) => onChange({ ...hints, recordCount: Number(count) || undefined })}
          />
          <Select
            label="Cut into columns by"
            placeholder="Work it out"
            clearable
            comboboxProps={{ withinPortal: false }}
            data={ENCODINGS}
            value={hints.encoding ?? null}
            onChange={(encoding) => onChange({ ...hints, encoding: encoding ?? undefined })}
          />
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
