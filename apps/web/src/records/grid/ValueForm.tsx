import { Box, Button, Group, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../api/useAction.ts';
import { THROWING, useEdit } from '../../changes/useEdit.ts';
import {
  OverrideValueDocument,
  WithdrawOverrideDocument,
  type RecordCellFragment,
} from '../../generated/operations.ts';
import { Form, type Fields } from '../../shell/Form.tsx';
import { shownTexts } from './CellValue.tsx';
import type { ChosenCell } from './RecordGrid.tsx';

/** Sets one record's value by hand. It teaches the rule nothing: the workbench does that. */
export function ValueForm({ recordId, column, cell }: ChosenCell & { cell: RecordCellFragment }): ReactNode {
  const edit = useEdit();
  const about = { recordId, slot: column.slotId };
  const save = useAction(async (fields: Fields) => {
    const text = fields('value');
    await edit(
      OverrideValueDocument,
      { ...about, texts: text.split('\n') },
      { ...THROWING, what: `Overriding a record’s “${column.header}”`, text },
    );
  });
  const field = {
    name: 'value',
    size: 'xs',
    flex: 1,
    label: column.multiple ? `${column.header}, one to a line` : column.header,
    defaultValue: (cell.overridden ? shownTexts(cell, column) : cell.texts).join('\n'),
  };
  return (
    <Box px="sm" py="xs" style={{ borderBottom: '1px solid var(--line)' }}>
      <Form action={save}>
        <Group gap="xs" align="end">
          {column.multiple ? <Textarea {...field} rows={3} /> : <TextInput {...field} />}
          <Button type="submit" size="xs" variant="light" loading={save.pending}>
            Override
          </Button>
          {cell.overridden && (
            <Button
              size="xs"
              variant="default"
              onClick={() =>
                edit(WithdrawOverrideDocument, about, { what: `Using the site’s “${column.header}” again` })
              }
            >
              Use the site’s value
            </Button>
          )}
        </Group>
      </Form>
    </Box>
  );
}
