import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';

const FORMATS = {
  txt: 'Text outline',
  csv: 'CSV, a column for each level',
  xlsx: 'Excel, a column for each level',
  json: 'JSON',
  opml: 'OPML, for outliners and mind maps',
  dot: 'DOT, for Graphviz',
  svg: 'SVG picture',
};

export function ExportMenu({ downloadUrl }: { downloadUrl: string }): ReactNode {
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" leftSection={<IconDownload size={15} />}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(FORMATS).map(([format, label]) => (
          <Menu.Item key={format} component="a" href={`${downloadUrl}?format=${format}`} download>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
