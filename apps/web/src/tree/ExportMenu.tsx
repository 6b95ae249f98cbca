import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import { TopicExportDocument, type TreeDownloadsFragment } from '../generated/operations.ts';
import { showError } from '../shell/notices.tsx';
import { saveFile } from '../shell/saveFile.ts';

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

interface Props {
  downloads: TreeDownloadsFragment;
  rootId: string;
  chosenId: string;
}

export function ExportMenu({ downloads, rootId, chosenId }: Props): ReactNode {
  const { read } = useRequests();
  const exportPages = useAction(async (pageId: string) => {
    const topic = (await read(TopicExportDocument, { pageId })).page?.topic;
    if (!topic) throw new Error('This page is not in the tree.');
    saveFile(topic.exportUrl);
  }, showError);
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" leftSection={<IconDownload size={15} />}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>The pages, as Markdown in folders</Menu.Label>
        <Menu.Item onClick={() => exportPages.run(rootId)}>The whole site</Menu.Item>
        {chosenId !== rootId && (
          <Menu.Item onClick={() => exportPages.run(chosenId)}>The chosen topic</Menu.Item>
        )}
        <Menu.Label>The tree</Menu.Label>
        {FORMATS.map(([format, label]) => (
          <Menu.Item key={format} component="a" href={downloads[format]} download>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
