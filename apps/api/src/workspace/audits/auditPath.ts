import { z } from 'zod';
import { FINDING_KINDS } from '../../engine/audit/findings.ts';
import { AUDIT_TABLES } from '../../engine/audit/tables.ts';
import { InputError } from '../../engine/InputError.ts';
import { TABLE_FORMATS } from '../../tables/writeTable.ts';
import { filePath } from '../filePath.ts';

const QUERY = z.object({
  table: z.enum(AUDIT_TABLES).nullish(),
  format: z.enum(TABLE_FORMATS).default('csv'),
  topicPageId: z.string().nullish(),
  search: z.string().nullish(),
  finding: z.enum(FINDING_KINDS).nullish(),
  state: z.enum(['open', 'new', 'mended']).nullish(),
});

/** Where one of an audit's tables is downloaded. With no table, it is the report. */
export function auditPath(projectId: string, query: z.input<typeof QUERY> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value ? [[name, value]] : [],
  );
  return filePath('audit', projectId) + (given.length > 0 ? `?${new URLSearchParams(given)}` : '');
}

export function readAuditQuery(query: unknown): z.output<typeof QUERY> {
  const { data, error } = QUERY.safeParse(query);
  if (data) return data;
  throw new InputError(`"${String(error.issues[0].path[0])}": ${error.issues[0].message}.`);
}
