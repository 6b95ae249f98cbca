import { Prisma } from '../../database/generated/client.ts';
import { listTables, type Table } from '../../database/listTables.ts';
import type { Database, Transaction } from '../../database/openDatabase.ts';
import { lockProject } from '../node/inProject.ts';

const VERSIONS_AT_ONCE = 500;
const UUID = '[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}';

/** Spares uploads, the versions that came after a time, and so many of each page's latest earlier ones. */
interface Sparing {
  before: Date;
  kept: number;
}

export interface Pruning {
  count: number;
  /** The names of the projects that were at work meanwhile, and were left alone from then on. */
  busy: string[];
}

/**
 * Deletes the page versions whose id is nowhere else in the database. Looking everywhere is slower than keeping a list
 * of what may hold one (rules, corrections, comments, history, records), but cannot forget the next such thing.
 */
export async function pruneVersions(
  { prisma, pool }: Pick<Database, 'prisma' | 'pool'>,
  sparing?: Sparing,
  signal?: AbortSignal,
): Promise<Pruning> {
  const projects = await prisma.project.findMany({ where: { deleted: false } });
  const standings = await Promise.all(projects.map(({ id }) => activityMarkOf(prisma, id)));
  const pruning: Pruning = { count: 0, busy: [] };
  let held: Set<string> | undefined;
  for (const [index, { id: projectId, name }] of projects.entries()) {
    const earlier = await earlierVersionIds(prisma, projectId, sparing);
    if (earlier.length === 0) continue;
    if (standings[index] === undefined) {
      pruning.busy.push(name);
      continue;
    }
    const needed = (held ??= await versionsInUse(pool, signal));
    const unused = earlier.filter((id) => !needed.has(id));
    while (unused.length > 0) {
      signal?.throwIfAborted();
      const where = { id: { in: unused.splice(-VERSIONS_AT_ONCE) } };
      const deleted = await prisma.$transaction(async (transaction) => {
        await lockProject(transaction, projectId);
        const isAsItWas = (await activityMarkOf(transaction, projectId)) === standings[index];
        return isAsItWas && transaction.pageVersion.deleteMany({ where });
      });
      if (!deleted) {
        pruning.busy.push(name);
        break;
      }
      pruning.count += deleted.count;
    }
  }
  return pruning;
}

async function earlierVersionIds(
  prisma: Transaction,
  projectId: string,
  sparing?: Sparing,
): Promise<string[]> {
  const versions = await prisma.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT version.id, crawled, "createdAt", row_number() OVER (PARTITION BY page.id ORDER BY "createdAt" DESC) AS turn
      FROM "Page" page JOIN "PageVersion" version ON "pageId" = page.id
      WHERE "projectId" = ${projectId}::uuid AND version.id <> "versionId"
    ) AS earlier
    ${sparing ? Prisma.sql`WHERE crawled AND "createdAt" < ${sparing.before} AND turn > ${sparing.kept}` : Prisma.empty}`;
  return versions.map(({ id }) => id);
}

async function versionsInUse(pool: Database['pool'], signal?: AbortSignal): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const table of await listTables(pool)) {
    signal?.throwIfAborted();
    // If a replaced run's table has been dropped meanwhile, this throws, and nothing is deleted.
    for (const id of await versionsNamedIn(pool, table)) ids.add(id);
  }
  return ids;
}

/**
 * A value that changes with every edit and job, which are all that can start using a version. Undefined while a job is
 * under way.
 */
async function activityMarkOf(prisma: Transaction, projectId: string): Promise<string | undefined> {
  const [idle] = await prisma.$queryRaw<{ standing: string }[]>`
    SELECT concat(seq, ' ', (SELECT concat(max(position), ' ', sum(attempt + 1)) FROM "Job" WHERE "projectId" = project.id)) AS standing
    FROM "Project" project WHERE id = ${projectId}::uuid
      AND NOT EXISTS (SELECT FROM "Job" WHERE "projectId" = project.id AND state IN ('QUEUED', 'RUNNING'))`;
  return idle?.standing;
}

async function versionsNamedIn(pool: Database['pool'], { name, columns }: Table): Promise<string[]> {
  if (name === '"PageVersion"') return [];
  const ofType = (type: RegExp): string[] =>
    columns.filter((column) => type.test(column.type)).map(({ name }) => name);
  // The texts in a run's own table are the site's, and can be gigabytes.
  const texts = Object.hasOwn(Prisma.ModelName, name.replaceAll('"', ''))
    ? ofType(/^(text|json|uuid\[)/)
    : [];
  const { rows } = await pool.query<{ id: string }>(`
    SELECT version.id FROM "PageVersion" version JOIN "Page" page ON page.id = "pageId"
    WHERE version.id <> "versionId" AND version.id IN (
      SELECT unnest(ARRAY[${ofType(/^uuid$/)}]::uuid[]) FROM ${name}
      UNION ALL SELECT (regexp_matches(concat_ws(' ', ${['NULL', ...texts]}), '${UUID}', 'g'))[1]::uuid FROM ${name}
    )`);
  return rows.map(({ id }) => id);
}
