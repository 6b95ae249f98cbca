import { readFile, readdir } from 'node:fs/promises';
import type pg from 'pg';
import { InputError } from '../engine/InputError.ts';
import { packageFile } from './packageFile.ts';

export const MIGRATION_TABLE = '_Migration';

export interface Migration {
  name: string;
  sql: string;
}

/** This release's migrations, oldest first. */
export async function readMigrations(): Promise<Migration[]> {
  const folder = packageFile('prisma/migrations');
  const read = async (name: string): Promise<Migration> => ({
    name,
    sql: await readFile(`${folder}/${name}/migration.sql`, 'utf8'),
  });
  return Promise.all((await readdir(folder)).sort().map(read));
}

export function knowsAll(known: Migration[], names: string[]): boolean {
  return names.every((name) => known.some((migration) => migration.name === name));
}

export async function isSetUp(client: pg.ClientBase): Promise<boolean> {
  const { rowCount } = await client.query(`SELECT WHERE to_regclass('"${MIGRATION_TABLE}"') IS NOT NULL`);
  return rowCount === 1;
}

/** The names of those that a database has had. It is refused if one of them is not known. */
export async function appliedMigrations(client: pg.ClientBase, known: Migration[]): Promise<string[]> {
  if (!(await isSetUp(client))) return [];
  const { rows } = await client.query<{ name: string }>(`SELECT name FROM "${MIGRATION_TABLE}"`);
  const applied = rows.map(({ name }) => name).sort();
  if (!knowsAll(known, applied))
    throw new InputError('This database was written by a newer Siteloom. Upgrade Siteloom to open it.');
  return applied;
}

/** Until the transaction ends, no other node changes the database's shape. */
export async function lockMigrations(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(hashtext('siteloom migrations'))`);
}

/** Applies those that the database lacks, in the caller's transaction. */
export async function migrate(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  await lockMigrations(client);
  await checkRights(client);
  const applied = await appliedMigrations(client, migrations);
  await client.query(`CREATE TABLE IF NOT EXISTS "${MIGRATION_TABLE}" (name text PRIMARY KEY)`);
  for (const { name, sql } of migrations.filter(({ name }) => !applied.includes(name))) {
    await client.query(sql);
    await client.query(`INSERT INTO "${MIGRATION_TABLE}" VALUES ($1)`, [name]);
  }
}

/** Only a database's owner has these rights without a grant. The job queue makes a schema of its own. */
async function checkRights(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ grants: string }>(`
    SELECT format('GRANT USAGE, CREATE ON SCHEMA %2$I TO %1$I; GRANT CREATE ON DATABASE %3$I TO %1$I;',
      current_user, coalesce(current_schema(), 'public'), current_database()) AS grants
    WHERE (has_schema_privilege(current_schema(), 'CREATE')
      AND (to_regnamespace('pgboss') IS NOT NULL OR has_database_privilege(current_database(), 'CREATE'))) IS NOT TRUE`);
  if (rows.length === 0) return;
  throw new InputError(
    `The role in DATABASE_URL may not create tables. Have the database's owner run: ${rows[0].grants}`,
  );
}
