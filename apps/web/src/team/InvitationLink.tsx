import { Button, Group, TextInput } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';

export function InvitationLink({ url }: { url: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy(): void {
    input.current?.select();
    // navigator.clipboard does not exist over plain HTTP, which is how a LAN reaches the server.
    setCopied(document.execCommand('copy'));
  }

  return (
    <Group gap="xs" align="end">
      <TextInput
        ref={input}
        label="Invitation link"
        description="Send it to one person. It works once."
        value={url}
        readOnly
        flex={1}
      />
      <Button variant="light" onClick={copy}>
        {copied ? 'Copied' : 'Copy'}
      </Button>
    </Group>
  );
}
