// A backup is gzipped JSON Lines: a header, then for each table a line that describes it and a line for each row,
// then an ending. A row is an array of PostgreSQL's own text for each value, so nothing is lost in translation.

import type pg from 'pg';
import { z } from 'zod';

export const BACKUP_FORMAT = 'siteloom-backup';
export const BACKUP_VERSION = 1;

/** What every version of the format begins with. */
export const LABEL = z.object({ format: z.literal(BACKUP_FORMAT), version: z.number() });

export const HEADER = LABEL.extend({ createdAt: z.string(), migrations: z.array(z.string()) });

export const TABLE = z.object({
  name: z.string(),
  columns: z.array(z.object({ name: z.string(), type: z.string(), modifiers: z.string() })),
  indexing: z.array(z.string()),
});

export const ENDING = z.object({ rowCount: z.number(), sequences: z.record(z.string(), z.string()) });

export type Header = z.infer<typeof HEADER>;
export type TableLine = z.infer<typeof TABLE>;
export type Ending = z.infer<typeof ENDING>;

/** With `prepareSession`, makes the text of a value the same on every server, until the transaction ends. */
export async function useStandardTexts(client: pg.ClientBase): Promise<void> {
  await client.query(`
    SET LOCAL bytea_output = hex; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
}
