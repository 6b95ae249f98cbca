import { Button, Group, NativeSelect, Paper, PasswordInput, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import type { ControlFragment, StepList } from '../generated/operations.ts';
import { Form, type Fields } from '../shell/Form.tsx';
import { CLUES, type Step } from './Step.ts';

/** A control that was pointed at, a step that needs none, or a new password for the steps as they are. */
export type Wanted = ControlFragment | 'go' | 'wait' | 'password';

interface Props {
  wanted: Wanted;
  list: StepList;
  onAdd: (step: Step, password?: string) => Promise<void>;
  onCancel: () => void;
}

/** No option of a menu is empty. */
const EACH_OPTION = { value: '', label: 'Each option in turn' };

export function NewStep({ wanted, list, onAdd, onCancel }: Props): ReactNode {
  const add = useAction((field: Fields) => onAdd(stepOf(wanted, field), field('password')));
  const pressEnter = useAction(async () => onAdd({ do: 'press', on: cluesOf(wanted) }));
  const kind = typeof wanted === 'object' ? wanted.kind : undefined;
  const isRefused = kind === 'PASSWORD' && list === 'MAIN';
  return (
    <Paper component="section" aria-label="New step" withBorder p="sm">
      <Form action={{ ...add, error: add.error ?? pressEnter.error }}>
        {isRefused ? (
          <Text size="sm">A password is filled in under “Signing in”.</Text>
        ) : (
          <Question wanted={wanted} list={list} />
        )}
        <Group gap="xs" justify="end">
          {(kind === 'FIELD' || kind === 'PASSWORD') && !isRefused && (
            <Button
              size="xs"
              variant="subtle"
              mr="auto"
              loading={pressEnter.pending}
              onClick={() => pressEnter.run()}
            >
              Press Enter in it instead
            </Button>
          )}
          <Button size="xs" variant="default" onClick={onCancel}>
            Cancel
          </Button>
          <Button size="xs" type="submit" loading={add.pending} disabled={isRefused}>
            {wanted === 'password' ? 'Save and try it' : 'Add and try it'}
          </Button>
        </Group>
      </Form>
    </Paper>
  );
}

function Question({ wanted, list }: Pick<Props, 'wanted' | 'list'>): ReactNode {
  const field = { name: 'value', autoFocus: true, autoComplete: 'off' };
  if (wanted === 'go') return <TextInput {...field} label="Go to" placeholder="/search" required />;
  if (wanted === 'wait') return <TextInput {...field} label="Wait until the page shows" required />;
  if (wanted === 'password' || wanted.kind === 'PASSWORD') {
    return (
      <PasswordInput
        name="password"
        label="Password on the site"
        description="It is stored encrypted, never shown again, and sent to this site only."
        autoComplete="new-password"
        autoFocus
        required
      />
    );
  }
  const name = wanted.label ? `“${wanted.label}”` : 'it';
  const mayLoop = list === 'MAIN';
  if (wanted.kind === 'MENU')
    return (
      <NativeSelect
        {...field}
        label={`In ${name}, choose`}
        data={[...(mayLoop ? [EACH_OPTION] : []), ...wanted.options]}
      />
    );
  if (wanted.kind !== 'FIELD')
    return <Text size="sm">Press {name}. It is pressed on the real site, now and in every crawl.</Text>;
  return mayLoop ? (
    <Textarea
      {...field}
      label={`Fill ${name} with`}
      description="With several lines, the steps are taken once for each."
      autosize
      minRows={2}
      maxRows={10}
    />
  ) : (
    <TextInput {...field} label={`Fill ${name} with`} />
  );
}

function cluesOf(wanted: Wanted): Step['on'] {
  return typeof wanted === 'object' ? CLUES.parse(wanted.clues) : undefined;
}

function stepOf(wanted: Wanted, field: Fields): Step {
  const [value, on] = [field('value'), cluesOf(wanted)];
  if (wanted === 'go' || wanted === 'wait') return { do: wanted, value };
  if (wanted === 'password' || wanted.kind === 'PASSWORD') return { do: 'fill', on, password: true };
  if (wanted.kind === 'MENU') return { do: 'choose', on, ...(value ? { value } : { eachOption: true }) };
  if (wanted.kind !== 'FIELD') return { do: 'press', on };
  const each = [...new Set(value.split('\n').map((line) => line.trim()))].filter(Boolean);
  return { do: 'fill', on, ...(each.length > 1 ? { each } : { value: each[0] ?? '' }) };
}
