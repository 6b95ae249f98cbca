import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  buildClientSchema,
  buildSchema,
  getIntrospectionQuery,
  lexicographicSortSchema,
  printSchema,
} from 'graphql';
import { expect, it, onTestFinished } from 'vitest';
import { copyBlankDatabase } from './support/blankDatabase.ts';
import { onOneDatabase } from './support/eachDatabase.ts';
import { scratchFolder } from './support/startServer.ts';

function missingMigration(edit = '') {
  const script = `
    import { missingMigration, readPrismaSchema } from './scripts/missingMigration.mjs';
    console.log(await missingMigration(readPrismaSchema() + process.argv[1], process.argv[2]));`;
  const folder = scratchFolder();
  copyBlankDatabase(folder);
  return execFileSync(process.execPath, ['--input-type=module', '-e', script, edit, folder], {
    encoding: 'utf8',
  }).trim();
}

it('has the schema.graphql that `npm run schema` writes', () => {
  const folder = scratchFolder();
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const written = path.join(folder, 'schema.graphql');
  execFileSync(process.execPath, ['scripts/writeSchema.mjs', written]);
  expect(fs.readFileSync('schema.graphql', 'utf8')).toBe(fs.readFileSync(written, 'utf8'));
});

onOneDatabase('PostgreSQL', (setting) => {
  // The server runs from joined files, in which the classes that name the types could have been renamed.
  it('serves that schema', async () => {
    const served = buildClientSchema({
      __schema: await setting.owner.ask(getIntrospectionQuery({ specifiedByUrl: true })),
    });
    const written = buildSchema(fs.readFileSync('schema.graphql', 'utf8'));
    expect(printSchema(lexicographicSortSchema(served))).toBe(printSchema(lexicographicSortSchema(written)));
  });
});

it('has migrations that lead to the Prisma schema, and would notice if they did not', () => {
  expect(missingMigration()).toBe('');
  expect(missingMigration('model Extra {\n id Int @id\n}')).toContain('CREATE TABLE "Extra"');
});
