import type pg from 'pg';
import { MIGRATION_TABLE } from './migrations.ts';

/** Names are quoted, ready for SQL. */
export interface Table {
  name: string;
  columns: Column[];
  /** The statements that add its keys and indexes. */
  indexing: string[];
  /** Whether any row is too long to be kept in line, and so may be megabytes. */
  hasLongRows: boolean;
}

export interface Column {
  name: string;
  type: string;
  /** What follows the type in CREATE TABLE. */
  modifiers: string;
}

/** From the catalog: the tables of the migrations, and those that runs make for their records. None of an extension. */
export async function listTables(client: pg.ClientBase | pg.Pool): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT quote_ident(relname) AS name,
      coalesce(pg_relation_size(nullif(reltoastrelid, 0)) > 0, false) AS "hasLongRows",
      (
        SELECT json_agg(json_build_object(
          'name', quote_ident(attname),
          'type', format_type(atttypid, atttypmod),
          'modifiers', concat_ws(' ',
            CASE WHEN attcollation <> typcollation THEN 'COLLATE ' || attcollation::regcollation END,
            CASE WHEN attnotnull THEN 'NOT NULL' END,
            'DEFAULT ' || pg_get_expr(adbin, adrelid))
        ) ORDER BY attnum)
        FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
        LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
        WHERE attrelid = pg_class.oid AND attnum > 0
      ) AS columns,
      ARRAY(
        SELECT CASE WHEN key.oid IS NULL THEN pg_get_indexdef(indexrelid, 0, true)
          ELSE format('ALTER TABLE %I ADD CONSTRAINT %I %s', relname, conname, pg_get_constraintdef(key.oid)) END
        FROM pg_index LEFT JOIN pg_constraint key ON conindid = indexrelid AND conrelid = indrelid AND contype <> 'f'
        WHERE indrelid = pg_class.oid ORDER BY 1
      ) AS indexing
    FROM pg_class
    WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace AND relname <> $1
      AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')
    ORDER BY relname`,
    [MIGRATION_TABLE],
  );
  return rows;
}
