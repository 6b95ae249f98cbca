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
  return (
    <Button.Group>
      <Button
        size="xs"
        leftSection={<IconDownload size={15} />}
        disabled={disabled}
        loading={pending}
        onClick={() => onDownload({ format: 'CSV', withAddress })}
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
          <Menu.CheckboxItem
            checked={withAddress}
            onChange={setWithAddress}
            rightSection={
              <Badge color="gray" w={44}>
                {withAddress ? 'On' : 'Off'}
              </Badge>
            }
          >
            Add each record’s page address and topic
          </Menu.CheckboxItem>
          <Menu.Divider />
          {FORMATS.map(({ format, label }) => (
            <Menu.Item key={format} onClick={() => onDownload({ format, withAddress })}>
              Download as {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  );
}
