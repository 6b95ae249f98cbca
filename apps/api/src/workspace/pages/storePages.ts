import type { Transaction } from '../../database/openDatabase.ts';
import { storableJson } from '../../database/storable.ts';
import { SUMMARY_VERSION } from '../../engine/hierarchy/index.ts';
import { idOf } from './idOf.ts';
import type { PackedPage } from './pageTasks.ts';

export interface NewPage {
  url: string;
  reading: PackedPage;
  etag?: string | null;
  lastModified?: string | null;
  note?: string | null;
}

export interface Alias {
  /** The page's. */
  id: string;
  alias: string;
}

/**
 * Adds pages, or new versions of them, in a transaction that has the project to itself. No address may come twice.
 * A page that has not changed gets no new version. A project's very first page becomes its root.
 */
export async function storePages(
  transaction: Transaction,
  projectId: string,
  pages: NewPage[],
  crawled: boolean,
): Promise<void> {
  if (pages.length === 0) return;
  const versions = pages.map(({ reading, ...page }) => {
    const id = idOf(projectId, page.url);
    return { reading, head: { ...page, id, title: reading.title, versionId: versionIdOf(id, reading) } };
  });
  const heads = versions.map(({ head }) => head);
  const held = await transaction.$queryRaw<{ id: string }[]>`
    WITH given AS (
      SELECT * FROM ROWS FROM (
        json_to_recordset(${storableJson(heads)}::json)
          AS (id uuid, url text, title text, "versionId" uuid, etag text, "lastModified" text, note text)
      ) WITH ORDINALITY
    ),
    known AS (SELECT id FROM "Page" WHERE id = ANY (ARRAY(SELECT id FROM given))),
    added AS (
      INSERT INTO "Page" (id, "projectId", url, title, "versionId", etag, "lastModified", note, aliases)
      SELECT id, ${projectId}::uuid, url, title, "versionId", etag, "lastModified", note, '{}'
      FROM given WHERE id NOT IN (SELECT id FROM known) ORDER BY ordinality
    ),
    changed AS (
      UPDATE "Page" page SET title = given.title, "versionId" = given."versionId", etag = given.etag,
        "lastModified" = given."lastModified", note = given.note, "goneAt" = NULL,
        doubt = NULL, "doubtedSince" = NULL, "seenAt" = now()
      FROM given WHERE page.id = given.id AND page.id = ANY (ARRAY(SELECT id FROM known))
    ),
    root AS (UPDATE "Project" SET "rootPageId" = ${heads[0].id}::uuid WHERE id = ${projectId}::uuid AND "rootPageId" IS NULL)
    SELECT id FROM "PageVersion"
    WHERE id = ANY (ARRAY(SELECT "versionId" FROM given)) AND (crawled OR NOT ${crawled}::boolean)`;

  const fresh = versions.filter(({ head }) => !held.some(({ id }) => id === head.versionId));
  if (fresh.length === 0) return;
  // An array of bytes would travel as hexadecimal text. One value travels as it is, and is cut up there.
  let end = 1;
  const parts = fresh.map(({ head, reading: { source, summary } }) => {
    const start = end;
    end += source.length + summary.length;
    return { id: head.versionId, page: head.id, start, source: source.length, summary: summary.length };
  });
  const bytes = Buffer.concat(fresh.flatMap(({ reading }) => [reading.source, reading.summary]));
  await transaction.$executeRaw`
    INSERT INTO "PageVersion" (id, "pageId", source, summary, "summaryVersion", crawled)
    SELECT id, page, substr(bytes, start, source), substr(bytes, start + source, summary),
      ${SUMMARY_VERSION}::int, ${crawled}::boolean
    FROM (VALUES (${bytes}::bytea)) AS joined (bytes),
      json_to_recordset(${JSON.stringify(parts)}::json) AS part (id uuid, page uuid, start int, source int, summary int)
    ON CONFLICT (id) DO UPDATE SET crawled = true`;
}

export function versionIdOf(pageId: string, { digest }: PackedPage): string {
  return idOf(pageId, digest);
}

export async function storeAliases(transaction: Transaction, aliases: Alias[]): Promise<void> {
  if (aliases.length === 0) return;
  await transaction.$executeRaw`
    UPDATE "Page" SET aliases = ARRAY(SELECT DISTINCT unnest(aliases || added.urls))
    FROM (
      SELECT id, array_agg(alias) AS urls
      FROM jsonb_to_recordset(${storableJson(aliases)}::jsonb) AS found (id uuid, alias text) GROUP BY id
    ) AS added
    WHERE "Page".id = added.id`;
}
