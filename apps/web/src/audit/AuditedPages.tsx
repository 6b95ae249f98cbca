import { Box, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useRequests } from '../api/useRequests.ts';
import { AuditedPagesDocument } from '../generated/operations.ts';
import { ShowMore } from '../lists/ShowMore.tsx';
import { usePagedList } from '../lists/usePagedLists.ts';
import { Pending } from '../shell/Pending.tsx';
import { pathOf } from '../shell/wording.ts';
import { PageLink } from '../site/PageLink.tsx';
import type { AuditScope } from './AuditScope.ts';

const ROW = z.object({ url: z.string() }).catchall(z.union([z.string(), z.number()]).nullable());

const COLUMNS = Object.entries({
  status: 'Status',
  findings: 'Findings',
  title: 'Title',
  topic: 'Topic',
  depth: 'Depth',
  clicks: 'Clicks',
  links_in: 'Links in',
  links_out: 'Links out',
  words: 'Words',
  bytes: 'Bytes',
  milliseconds: 'Time, ms',
  h1: 'H1',
  description: 'Description',
  canonical: 'Canonical',
  robots: 'Robots',
  language: 'Language',
  redirect: 'Redirects to',
  copy_of: 'Copy of',
});

export function AuditedPages({ auditId, scope }: { auditId: string; scope: AuditScope }): ReactNode {
  const { read } = useRequests();
  const { list, error, readMore } = usePagedList(
    async (_, after) => (await read(AuditedPagesDocument, { ...scope, after })).project?.audit?.pages,
    JSON.stringify(scope),
    auditId,
  );
  if (!list) return <Pending error={error} />;
  return (
    <Box
      flex={1}
      role="region"
      aria-label="Pages"
      tabIndex={0}
      style={{ overflow: 'auto', whiteSpace: 'nowrap' }}
    >
      <Table fz="sm" stickyHeader withColumnBorders>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Address</Table.Th>
            {COLUMNS.map(([header, label]) => (
              <Table.Th key={header}>{label}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {list.nodes.map(({ pageId, row: given }) => {
            const row = ROW.parse(given);
            return (
              <Table.Tr key={row.url}>
                <Cell value={row.url}>
                  {pageId ? <PageLink id={pageId}>{pathOf(row.url)}</PageLink> : pathOf(row.url)}
                </Cell>
                {COLUMNS.map(([header]) => (
                  <Cell key={header} value={row[header]} />
                ))}
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
      <ShowMore list={list} onClick={readMore} />
    </Box>
  );
}

function Cell({ value, children }: { value?: string | number | null; children?: ReactNode }): ReactNode {
  if (typeof value === 'number') return <Table.Td ta="right">{value.toLocaleString('en')}</Table.Td>;
  return (
    <Table.Td maw={260} title={value ?? undefined} style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
      {children ?? value}
    </Table.Td>
  );
}
