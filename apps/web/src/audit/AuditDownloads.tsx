import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { useAction } from '../api/useAction.ts';
import { useRequests } from '../api/useRequests.ts';
import {
  AuditDownloadDocument,
  type AuditTable,
  type FindingState,
  type TableFormat,
} from '../generated/operations.ts';
import { showError } from '../shell/notices.tsx';
import { saveFile } from '../shell/saveFile.ts';
import type { AuditScope } from './AuditScope.ts';

const TABLES = [
  ['FINDINGS', 'Findings'],
  ['PAGES', 'Pages'],
  ['LINKS', 'Links'],
] as const;
const FORMATS = [
  ['CSV', 'CSV'],
  ['XLSX', 'Excel'],
] as const;

interface Props {
  reportUrl: string;
  scope: AuditScope;
  state: FindingState | undefined;
}

export function AuditDownloads({ reportUrl, scope, state }: Props): ReactNode {
  const { read } = useRequests();
  const download = useAction(async (table: AuditTable, format: TableFormat) => {
    const audit = (await read(AuditDownloadDocument, { ...scope, state, table, format })).project?.audit;
    if (audit) saveFile(audit.downloadUrl);
  }, showError);
  const isFiltered = Boolean(scope.topicPageId ?? scope.search ?? state);
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" leftSection={<IconDownload size={15} />}>
          Download
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component="a" href={reportUrl} download>
          The whole report, as one page
        </Menu.Item>
        {FORMATS.map(([format, name]) => (
          <Fragment key={format}>
            <Menu.Label>{isFiltered ? `${name}, as filtered` : name}</Menu.Label>
            {TABLES.map(([table, label]) => (
              <Menu.Item
                key={table}
                aria-label={`${label} as ${name}`}
                onClick={() => download.run(table, format)}
              >
                {label}
              </Menu.Item>
            ))}
          </Fragment>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
