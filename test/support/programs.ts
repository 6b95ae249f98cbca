import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { inject } from 'vitest';

/** Undefined if there is none, in which case the browser tests are skipped. */
export const chromiumPath = inject('chromiumPath');

/** Chromium's headless shell if that is installed, which draws the same pages with far less work. */
export const quickChromiumPath = inject('quickChromiumPath');

const socketFolder = inject('postgresSocketFolder');
export const hasPostgres = socketFolder !== undefined;

const urlOf = (name: string) => `postgresql://postgres@localhost/${name}?host=${socketFolder}`;

/** Runs one statement on a database of the tests' PostgreSQL. */
export async function sql(databaseUrl: string, statement: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** The address of a new, empty database. */
export async function createDatabase() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await sql(urlOf('postgres'), `CREATE DATABASE ${name}`);
  return urlOf(name);
}

/** For tests that any database will do for: the embedded one takes seconds longer to start. */
export const quickDatabase = async () => (hasPostgres ? createDatabase() : '');
