import { NativeSelect, PasswordInput, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';

const WAYS = [
  { value: 'cookies', label: 'Cookies' },
  { value: 'headers', label: 'Headers' },
  { value: 'basic', label: 'User name and password (basic authentication)' },
];

/** Browsers must neither remember these, nor fill in the person's own login, nor send them to a spelling service. */
const SECRET = { autoComplete: 'off', spellCheck: false, required: true };

interface Props {
  hasLogin?: boolean;
  firstWay?: string;
}

export function LoginFields({ hasLogin = false, firstWay = hasLogin ? 'keep' : 'none' }: Props): ReactNode {
  const [way, setWay] = useState(firstWay);
  const choices = hasLogin
    ? [
        { value: 'keep', label: 'Keep the one that is stored' },
        { value: 'none', label: 'None: delete it' },
      ]
    : [{ value: 'none', label: 'None' }];

  return (
    <>
      <NativeSelect
        name="login"
        label="Login"
        data={[...choices, ...WAYS]}
        value={way}
        onChange={(event) => setWay(event.currentTarget.value)}
      />
      {way === 'cookies' && (
        <Textarea
          name="cookies"
          label="Cookies"
          description="Sign in to the site, then copy the Cookie header of a request from your browser’s network tools."
          placeholder="session=…; token=…"
          {...SECRET}
        />
      )}
      {way === 'headers' && (
        <Textarea
          name="headers"
          label="Headers"
          description="One a line."
          placeholder="Authorization: Bearer …"
          {...SECRET}
        />
      )}
      {way === 'basic' && (
        <SimpleGrid cols={2} spacing="sm">
          <TextInput name="siteUser" label="User name on the site" {...SECRET} />
          <PasswordInput name="sitePassword" label="Password on the site" autoComplete="new-password" />
        </SimpleGrid>
      )}
      {WAYS.some(({ value }) => value === way) && (
        <Text size="xs" c="dimmed">
          It is stored encrypted, never shown again, and sent to this site only. Your team sees the pages that
          it opens.
        </Text>
      )}
    </>
  );
}
