import type { Transaction } from '../../database/openDatabase.ts';
import { SUMMARY_VERSION } from '../../engine/hierarchy/index.ts';
import type { Page } from '../../engine/Page.ts';
import type { Reading } from './readPageTask.ts';

export interface NewPage extends Page, Omit<Reading, 'links'> {
  id: string;
  versionId: string;
}

export interface Alias {
  /** The page's. */
  id: string;
  alias: string;
}

/** Adds pages, or new versions of them, in two statements. No id may come twice. */
export async function storePages(
  transaction: Transaction,
  projectId: string,
  pages: NewPage[],
  crawled: boolean,
): Promise<void> {
  if (pages.length === 0) return;
  const all = (column: keyof NewPage): unknown[] => pages.map((page) => page[column]);
  await transaction.$executeRaw`
    INSERT INTO "Page" (id, "projectId", url, title, "versionId", aliases)
    SELECT id, ${projectId}::uuid, url, title, version, '{}'
    FROM unnest(${all('id')}::uuid[], ${all('url')}::text[], ${all('title')}::text[], ${all('versionId')}::uuid[])
      WITH ORDINALITY AS page (id, url, title, version, place)
    ORDER BY place
    ON CONFLICT (id) DO UPDATE SET title = excluded.title, "versionId" = excluded."versionId"`;
  await transaction.$executeRaw`
    INSERT INTO "PageVersion" (id, "pageId", html, summary, "summaryVersion", crawled)
    SELECT *, ${SUMMARY_VERSION}::int, ${crawled}::boolean
    FROM unnest(${all('versionId')}::uuid[], ${all('id')}::uuid[], ${all('html')}::text[], ${all('summary')}::bytea[])
    ON CONFLICT (id) DO UPDATE SET crawled = true WHERE excluded.crawled AND NOT "PageVersion".crawled`;
}

export async function storeAliases(transaction: Transaction, aliases: Alias[]): Promise<void> {
  if (aliases.length === 0) return;
  await transaction.$executeRaw`
    UPDATE "Page" SET aliases = ARRAY(SELECT DISTINCT unnest(aliases || added.urls))
    FROM (
      SELECT id, array_agg(alias) AS urls
      FROM jsonb_to_recordset(${JSON.stringify(aliases)}::jsonb) AS found (id uuid, alias text) GROUP BY id
    ) AS added
    WHERE "Page".id = added.id`;
}
