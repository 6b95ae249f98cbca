import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { TreeDownloadsFragment } from '../generated/operations.ts';

const FORMATS = [
  ['txt', 'Text outline'],
  ['csv', 'CSV, a column for each level'],
  ['xlsx', 'Excel, a column for each level'],
  ['json', 'JSON'],
  ['parquet', 'Parquet'],
  ['opml', 'OPML, for outliners and mind maps'],
  ['dot', 'DOT, for Graphviz'],
  ['svg', 'SVG picture'],
] as const;

export function ExportMenu({ downloads }: { downloads: TreeDownloadsFragment }): ReactNode {
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" leftSection={<IconDownload size={15} />}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {FORMATS.map(([format, label]) => (
          <Menu.Item key={format} component="a" href={downloads[format]} download>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
