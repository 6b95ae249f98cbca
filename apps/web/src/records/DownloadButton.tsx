import { Badge, Button, Menu } from '@mantine/core';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { FileChoice } from './useRun.ts';

const FORMATS: { format: FileChoice['format']; label: string }[] = [
  { format: 'CSV', label: 'CSV' },
  { format: 'XLSX', label: 'Excel' },
  { format: 'JSON', label: 'JSON' },
  { format: 'JSONL', label: 'JSON Lines' },
  { format: 'PARQUET', label: 'Parquet' },
];

interface Props {
  disabled: boolean;
  pending: boolean;
  /** Whether the table on the screen has each record's page and topic. */
  showsAddress: boolean;
  onDownload: (choice: FileChoice) => void;
}

export function DownloadButton({ disabled, pending, showsAddress, onDownload }: Props): ReactNode {
  const [withAddress, setWithAddress] = useState(showsAddress);
  const [withTracking, setWithTracking] = useState(false);
  return (
    <Button.Group>
      <Button
        size="xs"
        leftSection={<IconDownload size={15} />}
        disabled={disabled}
        loading={pending}
        onClick={() => onDownload({ format: 'CSV', withAddress, withTracking })}
      >
        Download CSV
      </Button>
      <Menu>
        <Menu.Target>
          <Button size="xs" px={6} ml={1} aria-label="More ways to download" disabled={disabled || pending}>
            <IconChevronDown size={15} />
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Extra checked={withAddress} onChange={setWithAddress}>
            Add each record’s page address and topic
          </Extra>
          <Extra checked={withTracking} onChange={setWithTracking}>
            Add its id, and when it was first and last seen
          </Extra>
          <Menu.Divider />
          {FORMATS.map(({ format, label }) => (
            <Menu.Item key={format} onClick={() => onDownload({ format, withAddress, withTracking })}>
              Download as {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  );
}

function Extra(item: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}): ReactNode {
  const state = (
    <Badge color="gray" w={44}>
      {item.checked ? 'On' : 'Off'}
    </Badge>
  );
  return <Menu.CheckboxItem {...item} rightSection={state} />;
}
