import { useQuery } from '@apollo/client/react';
import { Avatar, Button, Checkbox, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  ApiTokensDocument,
  CreateApiTokenDocument,
  RevokeApiTokenDocument,
  type ApiTokensQuery,
} from '../generated/operations.ts';
import { ConfirmButton } from '../shell/ConfirmButton.tsx';
import { CopyField } from '../shell/CopyField.tsx';
import { Entry } from '../shell/Entry.tsx';
import { Form, type Fields } from '../shell/Form.tsx';
import { Pending } from '../shell/Pending.tsx';
import { dayOf } from '../shell/wording.ts';

const LIFETIMES = [
  { value: '', label: 'Until revoked' },
  { value: '30', label: '30 days' },
  { value: '365', label: 'A year' },
];

export function ApiTokens(): ReactNode {
  const { mutate } = useRequests();
  const { data, error, refetch } = useQuery(ApiTokensDocument, {
    fetchPolicy: 'network-only',
    notifyOnNetworkStatusChange: false,
  });
  const [made, setMade] = useState<{ id: string; token: string }>();
  const create = useAction(async (field: Fields) => {
    const settings = { name: field('name'), readOnly: !field('writes'), days: Number(field('days')) || null };
    setMade((await mutate(CreateApiTokenDocument, settings)).createApiToken);
    await refetch();
  });
  const revoke = async (tokenId: string): Promise<void> => {
    await mutate(RevokeApiTokenDocument, { tokenId });
    await refetch();
  };

  return (
    <Stack gap="md">
      <Form action={create}>
        <Text size="sm" c="dimmed">
          A token lets a program act as you in all your projects, but at most as an editor.
        </Text>
        <Group gap="xs" align="end">
          <TextInput name="name" label="What it is for" flex={1} required data-autofocus />
          <NativeSelect name="days" label="Lasts" data={LIFETIMES} />
        </Group>
        <Group justify="space-between">
          <Checkbox name="writes" label="It may make changes too" />
          <Button type="submit" loading={create.pending}>
            Create token
          </Button>
        </Group>
        {made && data?.apiTokens.some(({ id }) => id === made.id) && (
          <CopyField
            label="Your new token"
            description="It is shown only now. Send it as “authorization: Bearer …”."
            value={made.token}
          />
        )}
      </Form>
      {!data && <Pending error={error} />}
      {data?.apiTokens.length ? (
        <Stack gap="xs" role="list" aria-label="Your tokens">
          {data.apiTokens.map((token) => (
            <Token key={token.id} {...token} onRevoke={() => revoke(token.id)} />
          ))}
        </Stack>
      ) : null}
    </Stack>
  );
}

type TokenProps = ApiTokensQuery['apiTokens'][number] & { onRevoke: () => Promise<void> };

function Token({ name, readOnly, createdAt, expiresAt, onRevoke }: TokenProps): ReactNode {
  const lifetime = `from ${dayOf(createdAt)}${expiresAt ? ` until ${dayOf(expiresAt)}` : ''}`;
  return (
    <Entry
      picture={
        <Avatar size={34}>
          <IconKey size={17} />
        </Avatar>
      }
      title={name}
      detail={`${readOnly ? 'Reads only' : 'Reads and changes'}, ${lifetime}`}
    >
      <ConfirmButton
        verb="Revoke"
        object={name}
        consequence="Programs that use it will be cut off at once."
        onConfirm={onRevoke}
      />
    </Entry>
  );
}
