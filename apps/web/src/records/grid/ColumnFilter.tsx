import { Button, Group, NativeSelect, Popover, TextInput } from '@mantine/core';
import { IconFilter, IconFilterFilled } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import type { ColumnFragment, SlotType } from '../../generated/operations.ts';
import { Form, type Fields } from '../../shell/Form.tsx';
import { IconButton } from '../../shell/IconButton.tsx';
import type { Tests } from '../View.ts';

const KINDS: { label: string; tests: Tests; only?: SlotType[] }[] = [
  { label: 'All', tests: {} },
  { label: 'Yes', tests: { eq: true }, only: ['BOOLEAN'] },
  { label: 'No', tests: { eq: false }, only: ['BOOLEAN'] },
  { label: 'With a value', tests: { empty: false } },
  { label: 'Empty', tests: { empty: true } },
  { label: 'Flagged', tests: { flagged: true }, only: ['NUMBER', 'MONEY', 'DATE', 'URL', 'BOOLEAN'] },
];

const KIND_TESTS = ['eq', 'empty', 'flagged'] as const;

interface Props {
  column: ColumnFragment;
  tests: Tests | undefined;
  onFilter: (tests?: Tests) => void;
}

export function ColumnFilter({ column: { header, type }, tests, onFilter }: Props): ReactNode {
  const [opened, setOpened] = useState(false);
  const apply = useAction(async (fields: Fields) => {
    setOpened(false);
    onFilter(testsOf(fields, type));
  });
  const kinds = KINDS.filter(({ only }) => only?.includes(type) ?? true);
  const kind = kinds.find((each) => KIND_TESTS.every((test) => each.tests[test] === tests?.[test]));
  const bound = (name: 'gte' | 'lte', label: string): ReactNode => (
    <TextInput
      size="xs"
      name={name}
      label={label}
      type={type === 'DATE' ? 'date' : 'number'}
      step="any"
      defaultValue={String((name === 'gte' ? tests?.gte : (tests?.lte ?? tests?.lt)) ?? '')}
    />
  );

  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      width={300}
      position="bottom-end"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <IconButton
          size="sm"
          label={`Filter by ${header}`}
          icon={tests ? IconFilterFilled : IconFilter}
          onClick={() => setOpened(!opened)}
        />
      </Popover.Target>
      {/* Arrow keys here are not the grid's. */}
      <Popover.Dropdown onKeyDown={(event) => event.stopPropagation()}>
        <Form action={apply}>
          {(type === 'TEXT' || type === 'MARKDOWN' || type === 'URL') && (
            <TextInput size="xs" name="contains" label="Contains" defaultValue={tests?.contains ?? ''} />
          )}
          {(type === 'NUMBER' || type === 'MONEY' || type === 'DATE') && (
            <Group grow gap="xs">
              {bound('gte', 'From')}
              {bound('lte', 'Up to')}
            </Group>
          )}
          <NativeSelect
            size="xs"
            name="kind"
            label="Show"
            data={kinds.map(({ label }) => label)}
            defaultValue={kind?.label}
          />
          <Button type="submit" size="xs">
            Filter
          </Button>
        </Form>
      </Popover.Dropdown>
    </Popover>
  );
}

function testsOf(fields: Fields, type: SlotType): Tests | undefined {
  const tests = { ...KINDS.find(({ label }) => label === fields('kind'))?.tests };
  if (fields('contains').trim()) tests.contains = fields('contains').trim();
  for (const bound of ['gte', 'lte'] as const) {
    if (fields(bound)) tests[bound] = type === 'DATE' ? fields(bound) : Number(fields(bound));
  }
  return Object.keys(tests).length > 0 ? tests : undefined;
}
