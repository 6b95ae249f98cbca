import { PrismaPg } from '@prisma/adapter-pg';
import { ColumnTypeEnum, bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as engine from '@prisma/schema-engine-wasm/schema_engine_bg';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { startEmbedded } from '../apps/api/dist/database/embedded/startEmbedded.js';
import { inTransaction } from '../apps/api/dist/database/inTransaction.js';
import { migrate, readMigrations } from '../apps/api/dist/database/migrations.js';

const { CHAR, TEXT } = pg.types.builtins;
const [NAME, CHAR_ARRAY, NAME_ARRAY, TEXT_ARRAY] = [19, 1002, 1003, 1009];
/** Types of the system catalogue that Prisma's adapter does not know, and the ones that read alike. */
const READ_AS = { [CHAR]: TEXT, [NAME]: TEXT, [CHAR_ARRAY]: TEXT_ARRAY, [NAME_ARRAY]: TEXT_ARRAY };

export function readPrismaSchema() {
  const names = fs.readdirSync('prisma').filter((name) => name.endsWith('.prisma'));
  return names.map((name) => fs.readFileSync(path.join('prisma', name), 'utf8')).join('\n');
}

/** The SQL that leads from the migrations to a Prisma schema, or '' if they agree. Uses, and then deletes, a data folder. */
export async function missingMigration(
  schema = readPrismaSchema(),
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-scratch-')),
) {
  const database = await startEmbedded(folder, console.error);
  const pool = new pg.Pool({ ...database.config, max: 1 });
  try {
    await inTransaction(pool, async (client) => migrate(client, await readMigrations()));
    await pool.query('DROP TABLE "_Migration"');
    const files = [{ path: 'schema.prisma', content: schema }];
    const differ = await startSchemaEngine(schema, catalogueAdapter(pool));
    const { exitCode, stdout } = await differ.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      filters: { externalTables: [], externalEnums: [] },
      script: true,
      exitCode: true,
    });
    return exitCode === 0 ? '' : stdout;
  } finally {
    await pool.end();
    await database.stop();
    fs.rmSync(folder, { recursive: true });
  }
}

/** Prisma's native schema engine is a download; this one comes in a package. */
function startSchemaEngine(schema, adapter) {
  const folder = path.dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
  const { Instance, Module } = globalThis.WebAssembly;
  const binary = new Module(fs.readFileSync(path.join(folder, 'schema_engine_bg.wasm')));
  const { exports } = new Instance(binary, { './schema_engine_bg.js': engine });
  globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error };
  engine.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  const options = { datamodels: [['schema.prisma', schema]] };
  return engine.SchemaEngine.new(options, () => {}, bindMigrationAwareSqlAdapterFactory(adapter));
}

/** Prisma's adapter, taught to read the system catalogue. The engine asks one thing at a time. */
function catalogueAdapter(pool) {
  let lastTypes = [];
  const query = pool.query.bind(pool);
  pool.query = async (request, values) => {
    const getTypeParser = (type, format) => request.types.getTypeParser(READ_AS[type] ?? type, format);
    const result = await query(request.types ? { ...request, types: { getTypeParser } } : request, values);
    lastTypes = result.fields.map((field) => field.dataTypeID);
    for (const field of result.fields) field.dataTypeID = READ_AS[field.dataTypeID] ?? field.dataTypeID;
    return result;
  };

  return new (class extends PrismaPg {
    async connect() {
      const connection = await super.connect();
      const queryRaw = connection.queryRaw.bind(connection);
      connection.queryRaw = async (request) => {
        const result = await queryRaw(request);
        const columnTypes = result.columnTypes.map((type, column) =>
          lastTypes[column] === CHAR ? ColumnTypeEnum.Character : type,
        );
        return { ...result, columnTypes };
      };
      return connection;
    }
  })(pool);
}
